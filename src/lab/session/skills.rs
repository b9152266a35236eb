//! Skills and subagents in the built-in session: their lists, and calling a skill.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Session, Shown};
use crate::context::{Inventory, Item, Kind, Load, Place};
use crate::lab::trace::Event;
use crate::lab::{Stage, segment};
use crate::source::{Problem, Result};

#[derive(Debug, Default, Deserialize, Serialize)]
pub(super) struct Listings {
    /// The lists that go with every request.
    pub blocks: Vec<String>,
    /// The files read so far, and the skills that they have brought.
    reads: Vec<PathBuf>,
    announced: Vec<PathBuf>,
}

impl Listings {
    pub fn at_start(place: &Place) -> Self {
        let inventory = Inventory::of_listings(place, &[]);
        let entries = |kinds: &[Kind]| -> Vec<&str> {
            let listed = inventory.items.iter().filter(|item| kinds.contains(&item.kind) && item.load != Load::Start);
            listed.map(Item::text).filter(|entry| !entry.is_empty()).collect()
        };
        let lists = [
            segment::write_agents(&entries(&[Kind::Agent])),
            segment::write_skills(&entries(&[Kind::Skill, Kind::Command])),
        ];
        Self { blocks: lists.into_iter().flatten().collect(), ..Self::default() }
    }

    /// The list of the skills that reading a file brings for the first time.
    pub fn after_reading(&mut self, place: &Place, file: &Path) -> Option<String> {
        self.reads.push(file.to_owned());
        let mut skills = Inventory::of_listings(place, &self.reads).items;
        skills.retain(|skill| skill.load == Load::AfterRead && !self.announced.contains(&skill.path));
        self.announced.extend(skills.iter().map(|skill| skill.path.clone()));
        segment::write_skills(&skills.iter().map(Item::text).collect::<Vec<_>>())
    }
}

impl Session {
    /// Sends the body of the skill or command called `name`, as it is now on disk.
    pub(super) fn call(&mut self, stage: &Stage, name: &str, arguments: &str) -> Result<Vec<Shown>> {
        self.load_project(stage);
        let inventory = Inventory::of_listings(&stage.place, &self.listings.reads);
        let skill = inventory.callable(name).ok_or_else(|| refusal(stage, &inventory, name))?;
        let (command, label) = (format!("/{name}"), stage.label(&skill.path));
        self.recorder.event(&self.id, Event::Command { name: command.clone() })?;
        if skill.isolated {
            let notice = format!(
                "{label} tiene «context: fork»: su cuerpo iría a un subagente, y la sesión simulada no los lanza."
            );
            return Ok(vec![Shown::Notice(notice)]);
        }
        self.waiting.push(segment::write_command(&command));
        let body = skill.called_with(arguments);
        let unrun =
            if body.contains("!`") { " Sus órdenes !`…` van sin ejecutar: aquí no se ejecuta nada." } else { "" };
        let mut shown = vec![Shown::Notice(format!("El cuerpo de {label} entra en la conversación.{unrun}"))];
        shown.extend(self.send(stage, &segment::write_call(name, &body))?);
        Ok(shown)
    }
}

fn refusal(stage: &Stage, inventory: &Inventory, name: &str) -> Problem {
    let Some(item) = inventory.items.iter().find(|item| item.name == name) else {
        return Problem::new(format!("La sesión simulada no tiene la orden /{name}, ni ve una skill con ese nombre."))
            .cure("Mira las órdenes con /ayuda, y las skills con: camino contexto");
    };
    let cause = match (item.kind, item.load) {
        (Kind::Agent, _) => "es un subagente, y los lanza Claude",
        (_, Load::Never) => &item.reason,
        _ => "tiene «user-invocable: false», así que solo la usa Claude",
    };
    Problem::new(format!("No puedes llamar a /{name}: {cause}.")).cure(format!("Mira {}.", stage.label(&item.path)))
}
