//! Moodle's HTML as Markdown that shows the student the same.

mod page;
mod style;

use std::collections::HashMap;

use html5gum::{StartTag, Token, Tokenizer};

use self::page::Page;
use super::draft::Outcome;
use super::note::{Note, Notes};
use super::prose::Look;
use crate::source::html::{self, Index, Origin};
use crate::source::markdown::is_web;

pub(super) fn to_markdown(html: &str, origin: Origin, notes: &mut Notes) -> Outcome<String> {
    let mut reader = Reader::default();
    for Ok(token) in Tokenizer::new(&html::tamed(html, origin)) {
        match token {
            Token::String(text) => reader.text(&String::from_utf8_lossy(&text)),
            Token::StartTag(tag) => reader.start_styled(&tag, notes)?,
            Token::EndTag(tag) => reader.end_styled(&String::from_utf8_lossy(&tag.name)),
            _ => {}
        }
    }
    reader.end("sup");
    reader.end("pre");
    Ok(reader.page.finish())
}

/// Each number is how many elements of a kind are open.
#[derive(Default)]
struct Reader {
    page: Page,
    bold: usize,
    italic: usize,
    code: usize,
    struck: usize,
    hidden: usize,
    /// For each open element, by its name, the tags that its style stands for.
    styles: HashMap<String, Vec<Vec<&'static str>>>,
    /// The text of the open `<pre>`, and its language.
    listing: Option<(String, String)>,
    /// The text of the open `<sup>` (true) or `<sub>`.
    index: Option<(String, bool)>,
}

impl Reader {
    fn text(&mut self, text: &str) {
        match self.index.as_mut().map(|(text, _)| text).or(self.listing.as_mut().map(|(text, _)| text)) {
            _ if self.hidden > 0 => {}
            Some(gathered) => gathered.push_str(text),
            None => {
                self.page.prose.text(text, Look { bold: self.bold > 0, italic: self.italic > 0, code: self.code > 0 })
            }
        }
    }

    fn depth_of(&mut self, name: &str) -> Option<&mut usize> {
        match name {
            "b" | "strong" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => Some(&mut self.bold),
            // "The underlined word" must still stand out.
            "i" | "em" | "u" | "ins" | "mark" | "cite" | "var" => Some(&mut self.italic),
            "s" | "del" | "strike" => Some(&mut self.struck),
            "code" | "kbd" | "tt" | "samp" => Some(&mut self.code),
            "style" | "script" | "svg" | "xml" | "annotation" => Some(&mut self.hidden),
            _ => None,
        }
    }

    fn start_styled(&mut self, tag: &StartTag<()>, notes: &mut Notes) -> Outcome<()> {
        let (name, style) = (String::from_utf8_lossy(&tag.name), html::attribute(tag, "style"));
        self.start(&name, tag, notes)?;
        // A link is underlined for being one, and the rest hold no text.
        if tag.self_closing || matches!(&*name, "a" | "br" | "hr" | "img" | "col") {
            return Ok(());
        }
        let is_coloured = style::has_colour(&style) || name == "font" && tag.attributes.contains_key(&b"color"[..]);
        notes.extend(is_coloured.then_some(Note::Colour));
        let mut looks = style::as_tags(&style);
        looks.retain(|look| *look != name);
        looks.iter().try_for_each(|look| self.start(look, tag, notes))?;
        self.styles.entry(name.into()).or_default().push(looks);
        Ok(())
    }

    fn end_styled(&mut self, name: &str) {
        let looks = self.styles.get_mut(name).and_then(Vec::pop).unwrap_or_default();
        looks.into_iter().rev().chain([name]).for_each(|name| self.end(name));
    }

    fn start(&mut self, name: &str, tag: &StartTag<()>, notes: &mut Notes) -> Outcome<()> {
        let attribute = |name| html::attribute(tag, name);
        if let Some(depth) = self.depth_of(name).filter(|_| !tag.self_closing) {
            *depth += 1;
        }
        notes.extend(match name {
            "img" | "svg" => Some(Note::Image),
            "audio" | "video" | "iframe" | "object" | "embed" | "script" | "canvas" => Some(Note::Attachment),
            "a" if attribute("href").starts_with("@@PLUGINFILE@@") => Some(Note::Attachment),
            "math" => Some(Note::Formula),
            "table" if self.page.is_in_table() => Some(Note::MergedCells),
            "td" | "th" if ["colspan", "rowspan"].iter().any(|span| !matches!(&*attribute(span), "" | "1")) => {
                Some(Note::MergedCells)
            }
            _ => None,
        });
        match (name, &mut self.listing) {
            ("sup" | "sub", _) if self.index.is_none() => self.index = Some((String::new(), name == "sup")),
            ("code", Some((_, language))) => {
                let class = attribute("class");
                let named = class.strip_prefix("language-").filter(|name| name.chars().all(char::is_alphanumeric));
                *language = named.unwrap_or_default().to_owned();
            }
            ("br" | "p" | "div", Some((listing, _))) => listing.push('\n'),
            (_, Some(_)) => {}
            ("pre", _) => self.listing = Some(Default::default()),
            ("br", _) => self.page.line_break(),
            ("s" | "del" | "strike", _) if self.struck == 1 => self.text("~~"),
            ("q", _) => self.text("«"),
            ("a", _) => self.page.open_link(&attribute("href")),
            ("img", _) => {
                let (address, description) = (attribute("src"), attribute("alt"));
                let file = address.rsplit('/').next().filter(|_| !address.starts_with("data:") && !is_web(&address));
                let names = [&*description, file.unwrap_or_default()];
                self.page.image(names.into_iter().find(|name| !name.is_empty()).unwrap_or("imagen"), &address);
            }
            ("ul", _) => self.page.open_list(None, "")?,
            ("ol", _) => self.page.open_list(Some(attribute("start").parse().unwrap_or(1)), &attribute("type"))?,
            ("li", _) => self.page.item(),
            ("table", _) => self.page.open_table(),
            ("tr", _) => self.page.row(),
            ("td" | "th", _) => self.page.cell()?,
            _ if html::is_block(name) => self.page.end_block(),
            _ => {}
        }
        Ok(())
    }

    fn end(&mut self, name: &str) {
        if let Some(depth) = self.depth_of(name) {
            *depth = depth.saturating_sub(1);
        }
        match name {
            "sup" | "sub" => {
                if let Some((text, is_raised)) = self.index.take() {
                    self.text(&Index::whole(&text, is_raised));
                }
            }
            "pre" => {
                if let Some((listing, language)) = self.listing.take() {
                    self.page.listing(&listing, &language);
                }
            }
            _ if self.listing.is_some() => {}
            "s" | "del" | "strike" if self.struck == 0 => self.text("~~"),
            "q" => self.text("»"),
            "a" => self.page.close_link(),
            "ul" | "ol" => self.page.close_list(),
            "table" => self.page.close_table(),
            _ if html::is_block(name) => self.page.end_block(),
            _ => {}
        }
    }
}
