//! The main table as a bar chart.

use crate::corpora::Row;
use crate::process::figure;

const OURS: &str = "#2457c5";
const THEIRS: &str = "#8b95a5";
const BAR: usize = 15;
const LEFT: usize = 215;
const LONGEST_BAR: f64 = 430.0;

/// Each corpus has its own scale, on which ninefold's bar is full.
pub fn draw(rows: &[Row]) -> String {
    let (mut body, mut y) = (String::new(), 44);
    for row in rows.iter().filter(|row| row.is_for_the_chart()) {
        let corpus = row.job.corpus;
        let timings = [&[("ninefold".to_owned(), row.ours)], &row.peers[..]].concat();
        body += &format!(r#"<text x="12" y="{}" font-weight="600">{corpus}</text>"#, y + 11);
        for (index, (name, timing)) in timings.iter().enumerate() {
            let width = (LONGEST_BAR * timings[0].1.median / timing.median).clamp(1.0, LONGEST_BAR);
            let (colour, baseline) = (if index == 0 { OURS } else { THEIRS }, y + 11);
            let name = name.replace('&', "&amp;").replace('<', "&lt;");
            body += &format!(
                r#"<text x="{}" y="{baseline}" text-anchor="end">{name}</text>"#,
                LEFT - 8
            );
            body += &format!(
                r#"<rect x="{LEFT}" y="{y}" width="{width:.1}" height="{}" rx="2" fill="{colour}"/>"#,
                BAR - 3
            );
            body += &format!(
                "<text x=\"{:.0}\" y=\"{baseline}\">{}</text>\n",
                LEFT as f64 + width + 6.0,
                figure(1000.0 / timing.median)
            );
            y += BAR;
        }
        y += 12;
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 700 {y}\" width=\"700\" font-family=\"sans-serif\" font-size=\"12\" fill=\"#1c2330\">\n\
         <rect width=\"700\" height=\"{y}\" fill=\"#fff\"/>\n\
         <text x=\"12\" y=\"24\" font-size=\"14\" font-weight=\"600\">Thousands of puzzles a second: one thread, whole process</text>\n\
         {body}</svg>\n"
    )
}
