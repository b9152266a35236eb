//! The pager.

pub mod follow;
mod frame;
mod search;
mod sheet;

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use self::search::Search;
use self::sheet::Sheet;
use super::Ui;
use super::screen::{Input, Screen};
use super::view::Scroll;
use crate::render::Layout;
use crate::source::Result;

/// How long the view must rest before its place is worth saving.
const SETTLE: Duration = Duration::from_millis(300);
const SIDEWAYS_STEP: usize = 8;

pub struct Document<'a> {
    pub title: &'a str,
    pub markdown: &'a str,
    /// Where to open it, as a byte offset into the Markdown.
    pub start: usize,
    /// What Enter leads to at the end, such as "la práctica".
    pub next: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Left {
    Finished,
    Skipped,
    Quit { reached_end: bool },
}

/// `on_move` gets the place, as a byte offset, when scrolling settles and on leaving.
/// Without a full screen the document is printed.
pub fn read(ui: &mut Ui, document: &Document, on_move: &mut dyn FnMut(usize)) -> Result<Left> {
    if !ui.full_screen() {
        return ui.document(document.markdown).map(|()| Left::Finished);
    }
    let mut screen = Screen::open(ui)?;
    let mut reader = Reader::new(document, ui.layout());
    reader.resize(screen.size());
    let mut saved = reader.place;
    let left = loop {
        reader.reached_end |= reader.at_end();
        let (rows, cursor) = reader.frame();
        screen.draw(&rows, cursor)?;
        match screen.next((reader.place != saved).then_some(SETTLE))? {
            Input::Key(key) => {
                if let Some(left) = reader.key(key) {
                    break left;
                }
            }
            Input::Paste(text) if reader.mode == Mode::Typing => reader.edit_query(|query| query.push_str(&text)),
            Input::Paste(_) => {}
            Input::Resize => reader.resize(screen.size()),
            Input::Tick => {
                saved = reader.place;
                on_move(saved);
            }
            Input::Interrupt => break Left::Quit { reached_end: reader.reached_end },
        }
    };
    on_move(reader.place);
    Ok(left)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Reading,
    Typing,
    Sources,
    Help,
}

struct Reader<'a> {
    document: &'a Document<'a>,
    layout: Layout,
    size: (usize, usize),
    sheet: Sheet,
    scroll: Scroll,
    sideways: usize,
    /// The offset at the top. Only scrolling changes it, so that resizing never drifts.
    place: usize,
    reached_end: bool,
    mode: Mode,
    panel_scroll: Scroll,
    query: String,
    search: Option<Search>,
    /// The top row when the search began.
    search_origin: usize,
}

impl<'a> Reader<'a> {
    fn new(document: &'a Document, layout: Layout) -> Self {
        Self {
            document,
            layout,
            size: (0, 0),
            sheet: Sheet::default(),
            scroll: Scroll::default(),
            sideways: 0,
            place: document.start,
            reached_end: false,
            mode: Mode::Reading,
            panel_scroll: Scroll::default(),
            query: String::new(),
            search: None,
            search_origin: 0,
        }
    }

    fn resize(&mut self, size: (usize, usize)) {
        if size.0 != self.size.0 {
            self.sheet = Sheet::new(self.document.markdown, self.layout, size.0);
        }
        self.size = size;
        self.scroll.top = self.sheet.row_at(self.place).min(self.last_top());
        self.search_origin = self.scroll.top;
        if self.search.is_some() {
            self.search.insert(Search::new(&self.sheet.rows)).find(&self.query, self.scroll.top);
        }
    }

    fn last_top(&self) -> usize {
        self.sheet.rows.len().saturating_sub(self.height())
    }

    fn at_end(&self) -> bool {
        self.scroll.top >= self.last_top()
    }

    fn go_to(&mut self, row: usize) {
        self.scroll.top = row.min(self.last_top());
        self.place = self.document.markdown.floor_char_boundary(self.sheet.offset_of(self.scroll.top));
    }

    fn key(&mut self, key: KeyEvent) -> Option<Left> {
        match self.mode {
            Mode::Reading => return self.reading_key(key.code),
            Mode::Typing => self.typing_key(key),
            Mode::Sources | Mode::Help => {
                let (total, height) = (self.panel().map_or(0, |(_, lines)| lines.len()), self.height());
                if total <= height || !self.panel_scroll.key(&key, total, height) {
                    (self.mode, self.panel_scroll) = (Mode::Reading, Scroll::default());
                }
            }
        }
        None
    }

    fn reading_key(&mut self, code: KeyCode) -> Option<Left> {
        match code {
            KeyCode::Esc if self.search.is_some() => self.search = None,
            KeyCode::Char('q' | 'Q') | KeyCode::Esc => return Some(Left::Quit { reached_end: self.reached_end }),
            KeyCode::Char('s' | 'S') if self.document.next.is_some() => return Some(Left::Skipped),
            KeyCode::Enter if self.at_end() => return Some(Left::Finished),
            KeyCode::Char('v' | 'V') => self.mode = Mode::Sources,
            KeyCode::Char('?' | 'h') => self.mode = Mode::Help,
            KeyCode::Char('/') => {
                (self.mode, self.search_origin) = (Mode::Typing, self.scroll.top);
                self.edit_query(String::clear);
            }
            KeyCode::Char('n') => self.show_match(Search::next),
            KeyCode::Char('N') => self.show_match(Search::previous),
            KeyCode::Left => self.sideways = self.sideways.min(self.overflow()).saturating_sub(SIDEWAYS_STEP),
            KeyCode::Right => self.sideways = (self.sideways + SIDEWAYS_STEP).min(self.overflow()),
            _ => {
                let code = match code {
                    KeyCode::Char('k') => KeyCode::Up,
                    KeyCode::Char('j') => KeyCode::Down,
                    KeyCode::Char('b') => KeyCode::PageUp,
                    KeyCode::Char(' ') | KeyCode::Enter => KeyCode::PageDown,
                    KeyCode::Char('g') => KeyCode::Home,
                    KeyCode::Char('G') => KeyCode::End,
                    other => other,
                };
                if self.scroll.key(&code.into(), self.sheet.rows.len(), self.height()) {
                    self.go_to(self.scroll.top);
                    self.sideways = self.sideways.min(self.overflow());
                }
            }
        }
        None
    }

    fn typing_key(&mut self, key: KeyEvent) {
        match key.code {
            KeyCode::Enter => self.mode = Mode::Reading,
            KeyCode::Esc => {
                (self.mode, self.search) = (Mode::Reading, None);
                self.go_to(self.search_origin);
            }
            KeyCode::Backspace => self.edit_query(|query| _ = query.pop()),
            KeyCode::Char('u') if key.modifiers == KeyModifiers::CONTROL => self.edit_query(String::clear),
            KeyCode::Char(c) if key.modifiers != KeyModifiers::CONTROL => self.edit_query(|query| query.push(c)),
            _ => {}
        }
    }

    fn edit_query(&mut self, edit: impl FnOnce(&mut String)) {
        edit(&mut self.query);
        self.search.get_or_insert_with(|| Search::new(&self.sheet.rows)).find(&self.query, self.search_origin);
        self.go_to(self.search_origin);
        self.show_match(|_| {});
    }

    fn show_match(&mut self, choose: impl FnOnce(&mut Search)) {
        let Some(search) = &mut self.search else { return };
        choose(search);
        if let Some(row) = search.row()
            && !(self.scroll.top..self.scroll.top + self.height() - 1).contains(&row)
        {
            self.go_to(row.saturating_sub(self.height() / 3));
        }
    }
}
