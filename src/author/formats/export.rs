//! A course's questions for an LMS, a spreadsheet or Anki.

use quick_xml::escape::partial_escape;

use super::json::as_read;
use super::shown::{html, printable};
use crate::author::spreadsheet;
use crate::course::{Choice, Question, Usage, Wording};
use crate::progress::Language;
use crate::source::fingerprint;
use crate::study::{Card, letter};

/// A question in the language that it is exported in.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub question: &'a Question,
    pub wording: &'a Wording,
}

impl<'a> Item<'a> {
    /// In Spanish, if it has no translation.
    pub fn new(question: &'a Question, language: Language) -> Self {
        let english = question.english.as_ref().filter(|_| language == Language::English);
        Self { question, wording: english.unwrap_or(&question.spanish) }
    }

    fn group(&self) -> &'a str {
        self.question.lesson.as_deref().filter(|_| self.question.usage == Usage::Lesson).unwrap_or("Examen")
    }

    /// Its Moodle category, where `//` is a slash that does not open a subcategory.
    fn category(&self, course: &str) -> String {
        format!("$course$/top/{}/{}", one_line(course).replace('/', "//"), one_line(self.group()))
    }

    fn tags(&self) -> impl Iterator<Item = String> {
        let Question { task, scenario, family, .. } = self.question;
        let labels = [("tarea", task), ("escenario", scenario), ("familia", family)];
        labels.into_iter().filter_map(|(name, value)| Some(format!("{name}:{}", one_line(value.as_ref()?))))
    }

    fn is_single(&self) -> bool {
        self.wording.key().len() == 1
    }

    /// With several right options, a wrong one cancels them: marking them all earns nothing.
    fn percentage(&self, option: &Choice) -> String {
        let share = format!("{:.5}", 100.0 / self.wording.key().len() as f64);
        match (option.correct, self.is_single()) {
            (true, _) => share.trim_end_matches('0').trim_end_matches('.').to_owned(),
            (false, true) => "0".to_owned(),
            (false, false) => "-100".to_owned(),
        }
    }
}

fn one_line(text: &str) -> String {
    printable(text).replace(['\n', '\t'], " ")
}

pub fn gift(items: &[Item], course: &str) -> String {
    let escaped = |text: &str| {
        let backslashed =
            |c| "\\:#={}~\n".contains(c).then_some('\\').into_iter().chain([if c == '\n' { 'n' } else { c }]);
        text.chars().flat_map(backslashed).collect::<String>()
    };
    // Without its own prefix, a text that starts like a weight or a format would be taken for one.
    let text = |markdown: &str| match escaped(&html(markdown)) {
        text if text.starts_with(['%', '[']) => format!("[html]{text}"),
        text => text,
    };
    let mut out = String::new();
    for group in items.chunk_by(|a, b| a.group() == b.group()) {
        out += &format!("$CATEGORY: {}\n\n", group[0].category(course));
        for item in group {
            let id = one_line(&item.question.id);
            let tags: String = item.tags().map(|tag| format!(" [tag:{tag}]")).collect();
            out += &format!("// [id:{id}]{tags}\n::{}::[html]{}{{\n", escaped(&id), escaped(&html(&item.wording.stem)));
            for option in &item.wording.options {
                let sign = match (item.is_single(), option.correct) {
                    (true, true) => "=".to_owned(),
                    (true, false) => "~".to_owned(),
                    (false, _) => format!("~%{}%", item.percentage(option)),
                };
                let why = option.explanation.as_deref().map_or(String::new(), |why| format!(" #{}", text(why)));
                out += &format!("\t{sign}{}{why}\n", text(&option.text));
            }
            out += "}\n\n";
        }
    }
    out
}

pub fn moodle(items: &[Item], course: &str) -> String {
    let text = |text: &str| format!("<text>{}</text>", partial_escape(text));
    let rich = |markdown: &str| text(&html(markdown));
    let mut out = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n");
    for group in items.chunk_by(|a, b| a.group() == b.group()) {
        let category = text(&group[0].category(course));
        out += &format!("  <question type=\"category\">\n    <category>{category}</category>\n  </question>\n");
        for item in group {
            let id = one_line(&item.question.id);
            let mut lines = vec![
                format!("<name>{}</name>", text(&id)),
                format!("<questiontext format=\"html\">{}</questiontext>", rich(&item.wording.stem)),
                "<defaultgrade>1</defaultgrade>".to_owned(),
                format!("<idnumber>{}</idnumber>", partial_escape(&id)),
                format!("<single>{}</single>", item.is_single()),
                "<shuffleanswers>true</shuffleanswers>".to_owned(),
                "<answernumbering>abc</answernumbering>".to_owned(),
            ];
            for option in &item.wording.options {
                let why = rich(option.explanation.as_deref().unwrap_or_default());
                lines.push(format!("<answer fraction=\"{}\" format=\"html\">", item.percentage(option)));
                lines.push(format!("  {}", rich(&option.text)));
                lines.push(format!("  <feedback format=\"html\">{why}</feedback>"));
                lines.push("</answer>".to_owned());
            }
            let tags: String = item.tags().map(|tag| format!("<tag>{}</tag>", text(&tag))).collect();
            lines.extend((!tags.is_empty()).then(|| format!("<tags>{tags}</tags>")));
            out += &format!("  <question type=\"multichoice\">\n    {}\n  </question>\n", lines.join("\n    "));
        }
    }
    out + "</quiz>\n"
}

/// The columns that the import reads. `explicación` is that of the first right option.
pub fn csv(items: &[Item]) -> Vec<u8> {
    let width = items.iter().map(|item| item.wording.options.len()).max().unwrap_or(0);
    let capital = |position| letter(position).to_ascii_uppercase().to_string();
    let mut header = vec!["pregunta".to_owned()];
    header.extend((0..width).map(capital));
    header.extend(["correcta", "explicación"].map(String::from));
    header.extend((0..width).map(|position| format!("explicación {}", capital(position))));
    header.extend(["id", "tarea", "escenario", "familia", "fuente"].map(String::from));
    let row = |&Item { question, wording }: &Item| {
        let (key, Wording { stem, mut options }) = (wording.key(), as_read(wording));
        let main = key.first().and_then(|&right| options[right].explanation.take());
        options.resize(width, Choice::default());
        let mut row = vec![stem];
        row.extend(options.iter().map(|option| option.text.clone()));
        row.extend([key.into_iter().map(capital).collect::<Vec<_>>().join(","), main.unwrap_or_default()]);
        row.extend(options.into_iter().map(|option| option.explanation.unwrap_or_default()));
        let labels =
            [&Some(question.id.clone()), &question.task, &question.scenario, &question.family, &question.source];
        row.extend(labels.map(|label| one_line(label.as_deref().unwrap_or_default())));
        row
    };
    spreadsheet::csv([header].into_iter().chain(items.iter().map(row)))
}

/// Text for Anki's import. The course's title and the id name a note, so that a later import updates it.
pub fn anki(items: &[Item], course: &str, language: Language) -> Vec<u8> {
    let deck = one_line(course) + if language == Language::English { " (en)" } else { "" };
    let header = format!("#separator:tab\n#html:true\n#guid column:1\n#tags column:4\n#deck:{deck}\n");
    let mut writer = csv::WriterBuilder::new().delimiter(b'\t').from_writer(header.into_bytes());
    // Anki gives a meaning to `[sound:…]`, `[latex]` and `[$]`.
    let field = |html: String| format!("<div style=\"text-align: left\">{}</div>", html.replace('[', "&#91;"));
    for item in items {
        // Anki does not shuffle, and authors tend to write the right option first.
        let card = Card::new(item.question, 0);
        let options = card.options(language);
        let listed: String = options.iter().map(|option| format!("<li>{}</li>", html(&option.text))).collect();
        let count = if item.is_single() {
            String::new()
        } else {
            format!("<p><i>Elige {} opciones.</i></p>", card.key().len())
        };
        let front = format!("{}{count}<ol type=\"a\">{listed}</ol>", html(&item.wording.stem));
        let mut verdicts: Vec<_> = options.iter().enumerate().collect();
        verdicts.retain(|(_, option)| option.correct || option.explanation.is_some());
        verdicts.sort_by_key(|(_, option)| !option.correct);
        let verdict = |(position, option): (usize, &&Choice)| {
            let (mark, why) =
                (if option.correct { "✓" } else { "✗" }, html(option.explanation.as_deref().unwrap_or_default()));
            format!(
                "<div><b>{mark} {})</b> {}</div><blockquote>{why}</blockquote>",
                letter(position),
                html(&option.text)
            )
        };
        let guid = fingerprint([course, &item.question.id, if language == Language::English { "en" } else { "es" }]);
        let tags: Vec<_> = [one_line(item.group())]
            .into_iter()
            .chain(item.tags())
            .map(|tag| tag.replace(' ', "_").replacen(':', "::", 1))
            .collect();
        let back = verdicts.into_iter().map(verdict).collect();
        writer.write_record([guid, field(front), field(back), tags.join(" ")]).expect("writing to memory cannot fail");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}
