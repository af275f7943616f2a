//! Where things go on a page.

use super::artwork::Artwork;
use super::fit::{ARRANGEMENTS, Arrangement, Fit, GUTTER};
use super::legend::{self, Row, Spelling};
use super::pdf;
use super::plate::Plate;
use super::scene::{Align, Font, GREY, HAIRLINE, INK, PALE, Point, Scene};
use super::step_art::StepArt;
use super::{Book, BookError, Figure, Paper};
use crate::grid::Grid;
use crate::logic::Level;
use crate::puzzle::Puzzle;
use crate::words::plural;

const MARGIN: f32 = 50.0;
/// From the top of the page to the rule under the running head.
const HEAD: f32 = 58.0;
const FOOT: f32 = 52.0;

pub(super) fn pages(book: &Book, title: &str) -> Result<Vec<Scene>, BookError> {
    let size = match book.paper {
        Paper::A4 => Point(595.28, 841.89),
        Paper::Letter => Point(612.0, 792.0),
    };
    let holds_them = |&(columns, rows): &Arrangement| columns * rows == book.per_page;
    let arrangement =
        ARRANGEMENTS.into_iter().find(holds_them).ok_or(BookError::PerPage(book.per_page))?;
    let puzzles = plates(book, pdf::spelled_out);
    let answers: Vec<Plate> = puzzles.iter().filter_map(Plate::answer).collect();
    let answer_arrangement =
        match answers.iter().map(|plate| plate.figure.puzzle.shape().side()).max() {
            Some(17..) => (1, 2),
            Some(10..) => (2, 3),
            _ => (3, 4),
        };

    let mut pages = Pages { size, title, done: Vec::new() };
    if book.title.is_some() && puzzles.len() > 3 * book.per_page {
        pages.done.push(title_page(book, title, size));
    }
    pages.add_section("Puzzles", &puzzles, arrangement);
    pages.add_section("Answers", &answers, answer_arrangement);
    if pages.done.is_empty() {
        pages.begin("Puzzles");
    }
    Ok(pages.done)
}

fn plates(book: &Book, spelling: Spelling) -> Vec<Plate> {
    let numbered = (1..).zip(&book.figures);
    numbered.map(|(number, figure)| Plate::new(number, figure.clone(), spelling)).collect()
}

struct Pages<'a> {
    size: Point,
    title: &'a str,
    done: Vec<Scene>,
}

impl Pages<'_> {
    fn begin(&mut self, section: &str) -> &mut Scene {
        let index = self.done.len();
        self.done.push(framed_page(self.size, self.title, section, index + 1));
        &mut self.done[index]
    }

    fn add_section(&mut self, section: &str, mut plates: &[Plate], most: Arrangement) {
        let area = area_of(self.size);
        while !plates.is_empty() {
            let fit = Fit::of_page(area, most, plates).unwrap_or_else(|| Fit::overflowing(area));
            let (on_page, later) = plates.split_at(fit.slots().min(plates.len()));
            let left_over = place_plates(self.begin(section), on_page, fit);
            self.continue_legend(section, on_page[0].number, &left_over);
            plates = later;
        }
    }

    fn continue_legend(&mut self, section: &str, number: usize, mut rows: &[Row]) {
        let corner = Point(MARGIN, HEAD + 28.0);
        let room = self.size.1 - FOOT - corner.1;
        while !rows.is_empty() {
            let page = self.begin(section);
            page.text(corner, &format!("No. {number}, continued"), Font::new(12.0, INK).bold());
            let (on_page, later) = legend::split(rows, room);
            legend::draw(page, on_page, corner);
            rows = later;
        }
    }
}

/// What is left of a page inside its margins.
fn area_of(size: Point) -> Point {
    Point(size.0 - 2.0 * MARGIN, size.1 - HEAD - FOOT)
}

fn framed_page(size: Point, title: &str, section: &str, number: usize) -> Scene {
    let (mut page, right) = (Scene::new(size), size.0 - MARGIN);
    page.text(
        Point(MARGIN, HEAD - 8.0),
        title,
        Font::new(12.0, INK).bold().fitted(title, right - MARGIN - 70.0),
    );
    page.text(Point(right, HEAD - 8.0), section, Font::new(10.0, GREY).aligned(Align::Right));
    page.line(Point(MARGIN, HEAD), Point(right, HEAD), 0.6, HAIRLINE);
    page.text(
        Point(size.0 / 2.0, size.1 - 30.0),
        &number.to_string(),
        Font::new(9.0, GREY).aligned(Align::Centre),
    );
    page
}

/// Gives the rows of sentences that the page had no room for.
fn place_plates<'a>(page: &mut Scene, plates: &'a [Plate], fit: Fit) -> Vec<Row<'a>> {
    let Fit { columns, rows, heading, size, width, legend_height } = fit;
    let area = area_of(page.size);
    let slot_height = area.1 / rows as f32;
    let gap = (area.0 - width * columns as f32) / columns as f32;
    let gap = if columns > 1 {
        (gap * columns as f32 / (columns - 1) as f32).min(2.0 * GUTTER)
    } else {
        0.0
    };
    let left = (page.size.0 - width * columns as f32 - gap * (columns - 1) as f32) / 2.0;
    let mut left_over = Vec::new();
    for (slot, plate) in plates.iter().enumerate() {
        let top = HEAD
            + (slot / columns) as f32 * slot_height
            + (slot_height - size - legend_height + 2.0 * heading) / 2.0;
        let slot_left = left + (slot % columns) as f32 * (width + gap);
        let corner = Point(slot_left + (width - size) / 2.0, top);
        draw_heading(page, corner, size, heading, Some(plate.number), plate.figure.level);
        plate.draw(page, corner, size);
        let mut legend_rows = fit.legend_rows(plate);
        left_over = legend_rows.split_off(legend::split(&legend_rows, legend_height).0.len());
        legend::draw(page, &legend_rows, Point(slot_left, top + plate.height(size)));
    }
    left_over
}

/// The number on the left, and on the right the level, as a word and as filled squares.
fn draw_heading(
    scene: &mut Scene,
    corner: Point,
    width: f32,
    size: f32,
    number: Option<usize>,
    level: Option<Level>,
) {
    let baseline = corner.1 - 0.65 * size;
    number.inspect(|number| {
        scene.text(Point(corner.0, baseline), &format!("No. {number}"), Font::new(size, INK).bold())
    });
    let Some(level) = level else { return };
    let (pitch, right) = (0.72 * size, corner.0 + width);
    for (from_right, &other) in Level::ALL.iter().rev().enumerate() {
        let centre = Point(right - (from_right as f32 + 0.33) * pitch, baseline - 0.3 * size);
        scene.square(centre, 0.5 * size, if other <= level { INK } else { PALE });
    }
    scene.text(
        Point(right - 5.6 * pitch, baseline),
        &capitalised(level),
        Font::new(0.85 * size, GREY).aligned(Align::Right),
    );
}

fn capitalised(level: Level) -> String {
    level.name()[..1].to_uppercase() + &level.name()[1..]
}

fn title_page(book: &Book, title: &str, size: Point) -> Scene {
    let (mut page, middle, width) = (Scene::new(size), size.0 / 2.0, size.0 - 3.0 * MARGIN);
    let font =
        Font::new(if title.len() > 48 { 26.0 } else { 40.0 }, INK).bold().aligned(Align::Centre);
    let lines = font.wrap(title, width);
    for (from_last, line) in lines.iter().rev().enumerate() {
        page.text(
            Point(middle, 0.27 * size.1 - from_last as f32 * 1.2 * font.size),
            line,
            font.fitted(line, width),
        );
    }
    page.line(
        Point(middle - 36.0, 0.27 * size.1 + 28.0),
        Point(middle + 36.0, 0.27 * size.1 + 28.0),
        2.0,
        INK,
    );

    let levels = book.figures.iter().filter_map(|figure| figure.level);
    let range = match levels.clone().min().zip(levels.max()) {
        Some((low, high)) if low < high => format!("  ·  {} to {high}", capitalised(low)),
        Some((only, _)) => format!("  ·  {}", capitalised(only)),
        None => String::new(),
    };
    let subtitle = plural(book.figures.len(), "puzzle") + &range;
    page.text(
        Point(middle, 0.27 * size.1 + 62.0),
        &subtitle,
        Font::new(15.0, GREY).aligned(Align::Centre),
    );

    // An empty board for ornament, since no puzzle may appear twice.
    let shape = book.figures[0].puzzle.shape();
    let (side, corner) = (230.0, Point(middle - 115.0, 0.45 * size.1));
    for (cell, _) in book.figures[0].puzzle.givens().filled() {
        let along = |index: usize| (index as f32 + 0.5) * side / shape.side() as f32;
        page.square(
            Point(corner.0 + along(cell.column()), corner.1 + along(cell.row())),
            side / shape.side() as f32,
            INK,
        );
    }
    let empty = Puzzle::new(Grid::new(shape)).under(book.figures[0].puzzle.rules());
    Figure::new(empty).draw(&mut page, corner, side, &Artwork::default(), &StepArt::default());

    let mut rules = book.figures.iter().map(|figure| figure.puzzle.rules());
    let rule = if rules.all(|rules| rules.is_classic()) {
        format!(
            "Fill each grid so that every row, column and box holds each of its {} digits exactly once.",
            shape.side()
        )
    } else {
        "No digit repeats in a row, a column or a boldly outlined region. More rules are under each grid.".into()
    };
    page.text(Point(middle, 0.84 * size.1), &rule, Font::new(10.5, GREY).aligned(Align::Centre));
    page
}

/// Every figure on one sheet that is as long as it needs to be.
pub(super) fn sheet(book: &Book) -> Scene {
    const PADDING: f32 = 18.0;
    /// A viewer that lacks Helvetica may show a wider font, which must not run off the sheet.
    const TEXT_SHARE: f32 = 0.9;
    let (count, caption_font) = (book.figures.len(), Font::new(13.0, INK));
    let has_captions = book.figures.iter().any(|figure| !figure.caption.is_empty());
    let plates = plates(book, str::to_owned);
    let size_wanted = |plate: &Plate| {
        // The marks of a step or of a rule need larger cells than digits alone.
        let is_detailed = has_captions || !plate.legend.is_empty();
        let cell = if is_detailed { 54.0 } else { 36.0 };
        plate.span() * if plate.has_crowded_step() { 76.0 } else { cell }
    };
    let size = plates.iter().map(size_wanted).fold(0.0, f32::max).round().clamp(324.0, 900.0);
    let columns = if count > 1 && !has_captions { 2 } else { 1 };
    let mut scene = Scene::new(Point(columns as f32 * (size + 2.0 * PADDING), 0.0));

    let mut top = PADDING;
    if let Some(title) = &book.title {
        let font = Font::new(22.0, INK).bold().fitted(title, scene.size.0 - 2.0 * PADDING);
        scene.text(Point(PADDING, top + 18.0), title, font);
        top += 40.0;
    }
    for row in plates.chunks(columns) {
        top += if count > 1 || row[0].figure.level.is_some() { 22.0 } else { 0.0 };
        let mut height: f32 = 0.0;
        for (column, plate) in row.iter().enumerate() {
            let corner = Point(PADDING + column as f32 * (size + 2.0 * PADDING), top);
            let number = (count > 1 && !has_captions).then_some(plate.number);
            draw_heading(&mut scene, corner, size, 13.0, number, plate.figure.level);
            plate.draw(&mut scene, corner, size);
            let legend_rows = plate.legend.rows(13.0, TEXT_SHARE * size);
            legend::draw(&mut scene, &legend_rows, corner + Point(0.0, plate.height(size)));
            height = height.max(plate.height(size) + legend::height(&legend_rows));
        }
        top += height.ceil() + 6.0;
        for line in caption_font.wrap(&row[0].figure.caption, size) {
            top += 18.0;
            scene.text(Point(PADDING, top), &line, caption_font);
        }
        top += PADDING - 6.0;
    }
    scene.size.1 = top;
    scene
}
