//! Which variable to decide next: the one in most recent conflicts, weighted by how few rivals it has.

const ABSENT: u32 = u32::MAX;
const DECAY: f32 = 0.99;
const RESCALE_ABOVE: f32 = 1e20;

/// A binary max-heap of variables that knows where each one is.
pub(super) struct Activity {
    scores: Vec<f32>,
    /// What a conflict is worth to each variable.
    weights: Vec<f32>,
    increment: f32,
    heap: Vec<u32>,
    places: Vec<u32>,
}

impl Activity {
    /// A variable that starts with a higher score also gains a little faster.
    pub fn new(scores: Vec<f32>) -> Self {
        let weights = scores.iter().map(|score| score.sqrt().sqrt()).collect();
        let places = vec![ABSENT; scores.len()];
        let mut activity = Self { scores, weights, increment: 1.0, heap: Vec::new(), places };
        (0..activity.scores.len()).for_each(|variable| activity.insert(variable));
        activity
    }

    pub fn bump(&mut self, variable: usize) {
        self.scores[variable] += self.increment * self.weights[variable];
        if self.places[variable] != ABSENT {
            self.sift_up(variable as u32, self.places[variable] as usize);
        }
    }

    /// Making later bumps larger is the same as making every score smaller.
    pub fn decay(&mut self) {
        self.increment /= DECAY;
        if self.increment > RESCALE_ABOVE {
            self.scores.iter_mut().for_each(|score| *score /= RESCALE_ABOVE);
            self.increment /= RESCALE_ABOVE;
        }
    }

    pub fn insert(&mut self, variable: usize) {
        if self.places[variable] == ABSENT {
            self.heap.push(variable as u32);
            self.sift_up(variable as u32, self.heap.len() - 1);
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        let last = self.heap.pop()?;
        let top = self.heap.first().copied().unwrap_or(last);
        if top != last {
            self.sift_down(last);
        }
        self.places[top as usize] = ABSENT;
        Some(top as usize)
    }

    fn score_at(&self, place: usize) -> f32 {
        self.scores[self.heap[place] as usize]
    }

    fn put(&mut self, variable: u32, place: usize) {
        self.heap[place] = variable;
        self.places[variable as usize] = place as u32;
    }

    fn sift_up(&mut self, variable: u32, mut place: usize) {
        while place > 0 && self.score_at((place - 1) / 2) < self.scores[variable as usize] {
            self.put(self.heap[(place - 1) / 2], place);
            place = (place - 1) / 2;
        }
        self.put(variable, place);
    }

    fn sift_down(&mut self, variable: u32) {
        let mut place = 0;
        while 2 * place + 1 < self.heap.len() {
            let (left, right) = (2 * place + 1, (2 * place + 2).min(self.heap.len() - 1));
            let child = if self.score_at(right) > self.score_at(left) { right } else { left };
            if self.score_at(child) <= self.scores[variable as usize] {
                break;
            }
            self.put(self.heap[child], place);
            place = child;
        }
        self.put(variable, place);
    }
}
