//! The commands that the desk itself takes, and their help.

use super::{Desk, Host};
use crate::source::spanish::fold;
use crate::source::{Problem, Result, file, first_word};
use crate::ui::block::Block;
use crate::ui::reader::{self, Document};
use crate::ui::{Flow, picture, trace};

#[derive(Clone, Copy)]
enum Verb {
    Help,
    Edit,
    Append,
    View,
    CloseSession,
    Leave,
    Steps,
    Hint,
    Solution,
    Confirm,
    Lesson,
    Shell,
    Restart,
    Skip,
}

/// Each with how it is typed and what it does.
const ALWAYS: [(Verb, &str, &str); 6] = [
    (Verb::View, "/ver [PARTE]", "Abre el texto de la última petición, o de una de sus partes"),
    (Verb::Edit, "/editar [RUTA]", "Abre un fichero en tu editor; la sesión sigue viva"),
    (Verb::Append, "/añadir RUTA TEXTO", "Añade una línea a un fichero, sin editor"),
    (Verb::CloseSession, "/exit", "Cierra la sesión"),
    (Verb::Leave, "/salir", "Sale de aquí"),
    (Verb::Help, "/ayuda", "Muestra esta lista"),
];

const IN_EXERCISE: [(Verb, &str, &str); 8] = [
    (Verb::Steps, "/pasos", "Cómo va cada paso"),
    (Verb::Hint, "/pista", "Una pista; repítelo para otra más clara"),
    (Verb::Solution, "/solucion", "Enseña la solución, sin tocar tus ficheros"),
    (Verb::Confirm, "/confirmar", "Da por visto un paso que no se puede observar, o que haces con tu propio `claude`"),
    (Verb::Lesson, "/leccion", "Abre la lección"),
    (Verb::Shell, "/terminal", "Abre una terminal completa en la carpeta; vuelves con `exit`"),
    (Verb::Restart, "/reiniciar", "Empieza de cero y guarda aparte lo que tenías"),
    (Verb::Skip, "/saltar", "Deja esta práctica como saltada"),
];

const OF_THE_SESSION: [(&str, &str); 5] = [
    ("/context", "Qué ocupa ahora cada capa"),
    ("/clear", "Vacía la conversación y recarga las instrucciones"),
    ("/compact", "Resume la conversación y recarga las instrucciones"),
    ("/NOMBRE ARGUMENTOS", "Llama a una skill o a un comando, y envía su cuerpo"),
    ("/leer RUTA", "Hace que se lea un fichero; también vale `Lee RUTA` o `@RUTA`"),
];

pub(super) struct Command<'a> {
    verb: Verb,
    argument: &'a str,
}

fn available(desk: &Desk) -> impl Iterator<Item = &'static (Verb, &'static str, &'static str)> {
    IN_EXERCISE[..if desk.guide.is_some() { IN_EXERCISE.len() } else { 0 }].iter().chain(&ALWAYS)
}

pub(super) fn find<'a>(desk: &Desk, line: &'a str) -> Option<Command<'a>> {
    let (word, argument) = first_word(line);
    let word = match fold(word).as_str() {
        "/help" | "?" if argument.is_empty() => "/ayuda".to_owned(),
        "/quit" | "exit" if argument.is_empty() => "/exit".to_owned(),
        other => other.to_owned(),
    };
    let (verb, ..) = available(desk).find(|(_, usage, _)| fold(usage).split(' ').next() == Some(&word))?;
    Some(Command { verb: *verb, argument })
}

impl Command<'_> {
    pub fn run(self, desk: &mut Desk, host: &mut dyn Host) -> Result<Option<Flow>> {
        let mut page = |title: &str, markdown: &str| {
            host.lend(&mut |ui| {
                reader::read(ui, &Document { title, markdown, start: 0, next: None }, &mut |_| {}).map(drop)
            })
        };
        match (self.verb, &mut desk.guide) {
            (Verb::Help, _) => page("Ayuda", &help(desk))?,
            (Verb::Edit, _) => desk.edit(host, self.argument)?,
            (Verb::Append, _) => append(desk, self.argument)?,
            (Verb::View, _) if desk.session.is_none() => {
                let stage = desk.stage.clone();
                host.lend(&mut |ui| trace::open(ui, &stage, None, Some(self.argument).filter(|part| !part.is_empty())))?
            }
            (Verb::View, _) => page("La petición", &view(desk, self.argument)?)?,
            (Verb::CloseSession, Some(_)) if desk.session.is_some() => {
                desk.session = None;
                desk.news.push(Block::text("Sesión cerrada. Vuelves a estar en la terminal."));
            }
            (Verb::CloseSession | Verb::Leave, _) | (_, None) => {
                return Ok(Some(if desk.is_complete() { Flow::Finished } else { Flow::Quit }));
            }
            (Verb::Steps, Some(guide)) => desk.news.extend(guide.overview()),
            (Verb::Hint, Some(guide)) => desk.news.push(guide.hint()?),
            (Verb::Solution, Some(guide)) => page("Solución", &guide.solution()?)?,
            (Verb::Confirm, Some(guide)) => {
                guide.report.current().map_or(Ok(()), |step| guide.folder.confirm(&guide.exercise, step.number))?
            }
            (Verb::Lesson, Some(guide)) => page(&guide.exercise.lesson.label(), guide.exercise.lesson.body())?,
            (Verb::Shell, _) => desk.shell(host)?,
            (Verb::Restart, Some(guide)) => {
                desk.news.push(guide.restart()?);
                (desk.stage, desk.session, desk.last_picture) = (guide.folder.stage(), None, None);
            }
            (Verb::Skip, Some(guide)) => return guide.skip().map(|()| Some(Flow::Skipped)),
        }
        Ok(None)
    }
}

fn help(desk: &Desk) -> String {
    let table = |rows: &mut dyn Iterator<Item = (&str, &str)>| -> String {
        let rows: String = rows.map(|(usage, meaning)| format!("| `{usage}` | {meaning} |\n")).collect();
        format!("| Orden | Qué hace |\n|---|---|\n{rows}")
    };
    format!(
        "## En la sesión\n\nLo que escribes tras `>` es un mensaje, salvo estas órdenes.\n\n{}\n## En cualquier momento\n\n\
         Lo que escribes tras `$`, o empezando por `!`, se ejecuta en la terminal.\n\n{}",
        table(&mut OF_THE_SESSION.into_iter()),
        table(&mut available(desk).map(|&(_, usage, meaning)| (usage, meaning))),
    )
}

fn append(desk: &mut Desk, argument: &str) -> Result<()> {
    let (name, text) = argument
        .split_once(' ')
        .ok_or_else(|| Problem::new("Falta el fichero o el texto.").cure("Escribe /añadir CLAUDE.md Tu línea"))?;
    file::append_line(&desk.file_named(name)?, text.trim())?;
    desk.news.push(Block::text(format!("Línea añadida a {name}.")));
    Ok(())
}

fn view(desk: &Desk, wanted: &str) -> Result<String> {
    let picture = desk
        .last_picture
        .as_ref()
        .ok_or_else(|| Problem::new("Aún no hay ninguna petición.").cure("Escribe antes un mensaje."))?;
    let text = picture::full_text(&desk.stage, picture, wanted);
    if text.is_empty() {
        return Err(Problem::new(format!("La petición no tiene ninguna parte «{wanted}»."))
            .cure("Escribe /ver para verla entera."));
    }
    Ok(text)
}
