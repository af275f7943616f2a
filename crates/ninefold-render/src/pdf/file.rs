//! A PDF that is written an object at a time. `pdf_writer::Pdf` would hold the whole file.

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::{Chunk, Filter, Ref, Stream};
use std::io::{self, Write};

/// The comment of high bytes tells other programs that the file is binary.
const HEADER: &[u8] = b"%PDF-1.7\n%\x80\x80\x80\x80\n\n";

pub(super) struct File<'a> {
    out: &'a mut dyn Write,
    written: usize,
    /// Where each object starts, from number 1 on.
    offsets: Vec<usize>,
    /// Nothing is written after an error.
    result: io::Result<()>,
}

impl<'a> File<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        let mut file = Self { out, written: 0, offsets: Vec::new(), result: Ok(()) };
        file.write(HEADER);
        file
    }

    pub const fn has_failed(&self) -> bool {
        self.result.is_err()
    }

    /// Each must be added before the file is finished.
    pub fn new_id(&mut self) -> Ref {
        self.offsets.push(0);
        Ref::new(self.offsets.len() as i32)
    }

    /// `describe` writes just the object with this number.
    pub fn add(&mut self, id: Ref, describe: impl FnOnce(&mut Chunk)) {
        let mut chunk = Chunk::new();
        describe(&mut chunk);
        self.offsets[id.get() as usize - 1] = self.written;
        self.write(chunk.as_bytes());
    }

    /// Adds compressed data. `describe` may add keys to it.
    pub fn stream(&mut self, data: &[u8], describe: impl FnOnce(&mut Stream)) -> Ref {
        let id = self.new_id();
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        match encoder.write_all(data).and_then(|()| encoder.finish()) {
            Ok(packed) => self
                .add(id, |chunk| describe(chunk.stream(id, &packed).filter(Filter::FlateDecode))),
            Err(error) => self.result = Err(error),
        }
        id
    }

    /// Ends with the table of where each object is.
    pub fn finish(mut self, catalog: Ref, info: Ref) -> io::Result<()> {
        let size = self.offsets.len() + 1;
        let mut end = format!("xref\n0 {size}\n0000000000 65535 f\r\n");
        end.extend(self.offsets.iter().map(|offset| format!("{offset:010} 00000 n\r\n")));
        let [catalog, info] = [catalog, info].map(Ref::get);
        end += &format!("trailer\n<< /Size {size} /Root {catalog} 0 R /Info {info} 0 R >>\n");
        end += &format!("startxref\n{}\n%%EOF\n", self.written);
        self.write(end.as_bytes());
        self.result
    }

    fn write(&mut self, bytes: &[u8]) {
        if self.result.is_ok() {
            self.result = self.out.write_all(bytes);
            self.written += bytes.len();
        }
    }
}
