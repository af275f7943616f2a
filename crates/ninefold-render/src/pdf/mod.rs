//! Scenes as the pages of a PDF, with the fonts embedded. The same book gives the same bytes.

mod content;
mod file;
mod fonts;

use super::scene::Scene;
use super::typesetter::Typesetter;
use super::{Book, BookError};
use file::File;
use fonts::Fonts;
use pdf_writer::types::{PageLayout, PageMode};
use pdf_writer::writers::{Catalog, DocumentInfo, Resources};
use pdf_writer::{Name, Rect, Ref, TextStr};
use std::io::{self, Write};

/// A title, and the index of its page.
pub(super) type Bookmark = (String, usize);

pub(super) fn write(
    book: &Book,
    typesetter: &Typesetter,
    scenes: impl Iterator<Item = Scene>,
    bookmarks: &[Bookmark],
    out: &mut dyn Write,
) -> Result<io::Result<()>, BookError> {
    let mut file = File::new(out);
    let [catalog, tree, resources, info] = [(); 4].map(|()| file.new_id());
    let mut fonts = Fonts::new(typesetter);
    let mut pages = Vec::new();
    for scene in scenes {
        let drawing = file.stream(&content::draw(&scene, &mut fonts, book.is_in_colour), |_| {});
        let id = file.new_id();
        file.add(id, |chunk| {
            let whole = Rect::new(0.0, 0.0, scene.size.0, scene.size.1);
            let mut page = chunk.page(id);
            page.parent(tree).media_box(whole).trim_box(whole).contents(drawing);
            page.pair(Name(b"Resources"), resources);
        });
        pages.push(id);
        if file.has_failed() {
            return Ok(file.finish(catalog, info));
        }
    }

    let embedded = fonts.embed(&mut file)?;
    file.add(resources, |chunk| {
        chunk.indirect(resources).start::<Resources>().fonts().pairs(embedded);
    });
    file.add(tree, |chunk| {
        chunk.pages(tree).kids(pages.iter().copied()).count(pages.len() as i32);
    });
    let outline = add_outline(&mut file, bookmarks, &pages);
    file.add(catalog, |chunk| {
        let mut catalog = chunk.indirect(catalog).start::<Catalog>();
        catalog.pages(tree);
        if let Some(outline) = outline {
            catalog.outlines(outline);
        }
        // A few loose pages open best as they are.
        if bookmarks.len() > 2 {
            catalog.page_mode(PageMode::UseOutlines).page_layout(PageLayout::TwoPageRight);
        }
        if let Some(tag) = book.labels.tag() {
            catalog.lang(TextStr(tag));
        }
    });
    file.add(info, |chunk| {
        let mut info = chunk.indirect(info).start::<DocumentInfo>();
        info.title(TextStr(book.heading())).producer(TextStr("ninefold"));
    });
    Ok(file.finish(catalog, info))
}

fn add_outline(file: &mut File, bookmarks: &[Bookmark], pages: &[Ref]) -> Option<Ref> {
    let items: Vec<Ref> = bookmarks.iter().map(|_| file.new_id()).collect();
    let (&first, &last) = items.first().zip(items.last())?;
    let root = file.new_id();
    file.add(root, |chunk| {
        chunk.outline(root).first(first).last(last).count(items.len() as i32);
    });
    for (index, (title, page)) in bookmarks.iter().enumerate() {
        file.add(items[index], |chunk| {
            let mut item = chunk.outline_item(items[index]);
            item.title(TextStr(title)).parent(root);
            if index > 0 {
                item.prev(items[index - 1]);
            }
            if let Some(&next) = items.get(index + 1) {
                item.next(next);
            }
            item.dest().page(pages[*page]).fit();
        });
    }
    Some(root)
}
