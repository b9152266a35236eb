//! Styled lines as bytes for a terminal.

use std::io::{self, Write};

use crate::render::Line;

pub(super) fn line(out: &mut impl Write, line: &Line, _color: bool) -> io::Result<()> {
    out.write_all(line.text().as_bytes())
}
