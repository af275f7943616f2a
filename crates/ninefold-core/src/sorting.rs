//! A stable sort that all its callers share.
//!
//! The standard one is compiled again for each closure, at 4 KB a time, and the page's module has
//! a limit on its size. Code that is not hot sorts through this instead.

use std::cmp::Ordering;

/// Sorting with one copy of the code.
pub trait SharedSort<T> {
    /// The same result as `sort_by_key`.
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K);

    /// The same result as `sort_by`.
    fn order_with(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// The same result as `sort`.
    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_with(T::cmp);
    }
}

impl<T> SharedSort<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        if self.len() < 2 {
            return;
        }
        let keys: Vec<K> = self.iter().map(key).collect();
        let order = order_of(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
        rearrange(order, &mut |a, b| self.swap(a, b));
    }

    fn order_with(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if self.len() > 1 {
            let order = order_of(self.len(), &|a, b| compare(&self[a], &self[b]));
            rearrange(order, &mut |a, b| self.swap(a, b));
        }
    }
}

#[inline(never)]
fn order_of(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..len).collect();
    order.sort_by(|&a, &b| compare(a, b));
    order
}

/// Brings item `order[place]` to each place, a cycle at a time.
#[inline(never)]
fn rearrange(mut order: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..order.len() {
        let mut place = start;
        while order[place] != start {
            let source = std::mem::replace(&mut order[place], place);
            swap(place, source);
            place = source;
        }
        order[place] = place;
    }
}

#[test]
fn it_orders_as_the_standard_sort_does() {
    for len in 0..60 {
        let mut shared: Vec<usize> = (0..len).map(|own| own * 37 % 61).collect();
        let mut standard = shared.clone();
        shared.order_by(|own| own % 7);
        standard.sort_by_key(|own| own % 7);
        assert_eq!(shared, standard);
        shared.order();
        assert!(shared.is_sorted());
    }
}
