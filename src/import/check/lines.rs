/// Finds the line numbers of places in a text, asked for in order.
pub struct Lines<'a> {
    bytes: &'a [u8],
    place: usize,
    line: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { bytes: text.as_bytes(), place: 0, line: 1 }
    }

    /// Lines count from 1, and end with LF, CRLF or CR.
    pub fn at(&mut self, place: usize) -> usize {
        let ends_line = |&at: &usize| match self.bytes[at] {
            b'\r' => self.bytes.get(at + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        self.line += (self.place..place).filter(ends_line).count();
        self.place = self.place.max(place);
        self.line
    }
}
