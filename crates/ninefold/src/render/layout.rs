//! Where things go on a page.

use super::scene::{Align, Font, GREY, HAIRLINE, INK, PALE, Point, Scene};
use super::{Book, BookError, Figure, Paper};
use crate::logic::Level;
use crate::words::plural;

const MARGIN: f32 = 50.0;
const GUTTER: f32 = 28.0;
/// From the top of the page to the rule under the running head.
const HEAD: f32 = 58.0;
const FOOT: f32 = 52.0;

pub(super) fn pages(book: &Book, title: &str) -> Result<Vec<Scene>, BookError> {
    let size = match book.paper {
        Paper::A4 => Point(595.28, 841.89),
        Paper::Letter => Point(612.0, 792.0),
    };
    let arrangement = match book.per_page {
        1 => (1, 1),
        2 => (1, 2),
        4 => (2, 2),
        6 => (2, 3),
        other => return Err(BookError::PerPage(other)),
    };
    let puzzles: Vec<(usize, Figure)> = (1..).zip(book.figures.iter().cloned()).collect();
    let answer = |(number, figure): &(usize, Figure)| {
        Some((
            *number,
            Figure::new(figure.puzzle.givens().clone().into()).filled_with(figure.answer.clone()?),
        ))
    };
    let answers: Vec<(usize, Figure)> = puzzles.iter().filter_map(answer).collect();
    let answer_arrangement =
        match answers.iter().map(|(_, figure)| figure.puzzle.shape().side()).max() {
            Some(17..) => (1, 2),
            Some(10..) => (2, 3),
            _ => (3, 4),
        };

    let mut pages = Vec::new();
    if book.title.is_some() && puzzles.len() > 3 * book.per_page {
        pages.push(title_page(book, title, size));
    }
    for (section, figures, (columns, rows)) in
        [("Puzzles", &puzzles, arrangement), ("Answers", &answers, answer_arrangement)]
    {
        for figures in figures.chunks(columns * rows) {
            let mut page = framed_page(size, title, section, pages.len() + 1);
            place_figures(&mut page, figures, columns, rows);
            pages.push(page);
        }
    }
    if pages.is_empty() {
        pages.push(framed_page(size, title, "Puzzles", 1));
    }
    Ok(pages)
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

fn place_figures(page: &mut Scene, figures: &[(usize, Figure)], columns: usize, rows: usize) {
    let (width, height) = (page.size.0 - 2.0 * MARGIN, page.size.1 - HEAD - FOOT);
    let (slot_height, heading) = (height / rows as f32, if columns > 2 { 8.5 } else { 12.0 });
    let size = ((width - GUTTER * (columns - 1) as f32) / columns as f32)
        .min(slot_height - 2.0 * heading - 14.0);
    let gap = (width - size * columns as f32) / columns as f32;
    let gap = if columns > 1 {
        (gap * columns as f32 / (columns - 1) as f32).min(2.0 * GUTTER)
    } else {
        0.0
    };
    let left = (page.size.0 - size * columns as f32 - gap * (columns - 1) as f32) / 2.0;
    for (slot, (number, figure)) in figures.iter().enumerate() {
        let top = HEAD
            + (slot / columns) as f32 * slot_height
            + (slot_height - size + 2.0 * heading) / 2.0;
        let corner = Point(left + (slot % columns) as f32 * (size + gap), top);
        draw_heading(page, corner, size, heading, Some(*number), figure.level);
        figure.draw(page, corner, size);
    }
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
    Figure::new(crate::grid::Grid::new(shape).into()).draw(&mut page, corner, side);

    let rule = format!(
        "Fill each grid so that every row, column and box holds each of its {} digits exactly once.",
        shape.side()
    );
    page.text(Point(middle, 0.84 * size.1), &rule, Font::new(10.5, GREY).aligned(Align::Centre));
    page
}

/// Every figure on one sheet that is as long as it needs to be.
pub(super) fn sheet(book: &Book) -> Scene {
    const PADDING: f32 = 18.0;
    let (count, caption_font) = (book.figures.len(), Font::new(13.0, INK));
    let has_captions = book.figures.iter().any(|figure| !figure.caption.is_empty());
    let largest_side =
        book.figures.iter().map(|figure| figure.puzzle.shape().side()).max().unwrap_or(9);
    let size = (largest_side as f32 * if has_captions { 54.0 } else { 36.0 }).clamp(324.0, 900.0);
    let columns = if count > 1 && !has_captions { 2 } else { 1 };
    let mut scene = Scene::new(Point(columns as f32 * (size + 2.0 * PADDING), 0.0));

    let mut top = PADDING;
    if let Some(title) = &book.title {
        let font = Font::new(22.0, INK).bold().fitted(title, scene.size.0 - 2.0 * PADDING);
        scene.text(Point(PADDING, top + 18.0), title, font);
        top += 40.0;
    }
    for (row, figures) in book.figures.chunks(columns).enumerate() {
        top += if count > 1 || figures[0].level.is_some() { 22.0 } else { 0.0 };
        for (column, figure) in figures.iter().enumerate() {
            let corner = Point(PADDING + column as f32 * (size + 2.0 * PADDING), top);
            draw_heading(
                &mut scene,
                corner,
                size,
                13.0,
                (count > 1 && !has_captions).then_some(row * columns + column + 1),
                figure.level,
            );
            figure.draw(&mut scene, corner, size);
        }
        top += size + 6.0;
        for line in caption_font.wrap(&figures[0].caption, size) {
            top += 18.0;
            scene.text(Point(PADDING, top), &line, caption_font);
        }
        top += PADDING - 6.0;
    }
    scene.size.1 = top;
    scene
}
