use super::scene::{Align, Colour, Drawing, Point, Scene};
use crate::format::escape::xml_text;
use crate::ink::{Outline, Pen};

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Two decimals at most, and none that are zero.
fn short(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}

/// The element's name, and the attributes that give its form.
fn form(outline: &Outline) -> String {
    let path = |points: &[Point], end: &str| {
        let points: Vec<String> =
            points.iter().map(|at| format!("{} {}", short(at.0), short(at.1))).collect();
        format!(r#"path d="M{}{end}""#, points.join("L"))
    };
    match *outline {
        Outline::Open(ref points) => path(points, ""),
        Outline::Closed(ref points) => path(points, "Z"),
        Outline::Circle { centre, radius } => {
            let [x, y, radius] = [centre.0, centre.1, radius].map(short);
            format!(r#"circle cx="{x}" cy="{y}" r="{radius}""#)
        }
    }
}

fn stroke(pen: Pen) -> String {
    let colour = hex(pen.colour);
    let width = short(pen.width);
    let mut attributes =
        format!(r#" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round""#);
    if pen.has_round_ends() {
        attributes += r#" stroke-linecap="round""#;
    }
    if let Some([dash, gap]) = pen.dashes {
        // The gap takes up the dash's rounding, which would add up along a path.
        let gap = ((dash + gap - short(dash)) * 1000.0).round() / 1000.0;
        let [dash, offset] = [dash, dash / 2.0].map(short);
        attributes += &format!(r#" stroke-dasharray="{dash} {gap}" stroke-dashoffset="{offset}""#);
    }
    attributes
}

fn element(mark: &Drawing) -> String {
    match *mark {
        Drawing::Line { from, to, width, colour } => {
            let [x1, y1, x2, y2, width] = [from.0, from.1, to.0, to.1, width].map(short);
            format!(
                r#"<path d="M{x1} {y1}L{x2} {y2}" stroke="{}" stroke-width="{width}"/>"#,
                hex(colour)
            )
        }
        Drawing::Rectangle { corner, size, colour } => {
            let [x, y, width, height] = [corner.0, corner.1, size.0, size.1].map(short);
            format!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{}"/>"#,
                hex(colour)
            )
        }
        Drawing::Shape { ref outline, fill, pen } => {
            let fill = fill.map_or_else(|| "none".to_owned(), hex);
            format!(r#"<{} fill="{fill}"{}/>"#, form(outline), pen.map(stroke).unwrap_or_default())
        }
        Drawing::Text { at, ref text, font } => {
            let [x, y, size] = [at.0, at.1, font.size].map(short);
            let anchor = match font.align {
                Align::Left => "",
                Align::Centre => r#" text-anchor="middle""#,
                Align::Right => r#" text-anchor="end""#,
            };
            let weight = if font.is_bold { r#" font-weight="bold""# } else { "" };
            format!(
                r#"<text x="{x}" y="{y}" font-size="{size}" fill="{}"{weight}{anchor}>{}</text>"#,
                hex(font.colour),
                xml_text(text)
            )
        }
    }
}

pub(super) fn write(title: &str, scene: &Scene) -> String {
    let Point(width, height) = scene.size;
    let elements: String = scene.marks.iter().map(|mark| element(mark) + "\n").collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"Helvetica, Arial, 'Liberation Sans', sans-serif\" role=\"img\">\n<title>{}</title>\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{elements}</svg>\n",
        xml_text(title)
    )
}
