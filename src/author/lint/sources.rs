//! Each mark has a source that is listed with its date, and each listed source backs something.

use std::collections::HashSet;
use std::sync::LazyLock;

use jiff::civil::Date;
use regex::Regex;

use super::finding::{Findings, at};
use super::page::{Item, Link, Page, name};
use crate::course::outline::SOURCES_HEADING;

const OLD_AFTER_DAYS: i32 = 365;

static DATE: LazyLock<Regex> = LazyLock::new(|| Regex::new("[0-9]{4}-[0-9]{2}-[0-9]{2}").expect("valid"));

pub(super) fn check(found: &mut Findings, path: &str, page: &Page, today: Date) {
    let section = name(SOURCES_HEADING);
    let (listed, elsewhere): (Vec<&Link>, Vec<&Link>) =
        page.links.iter().partition(|link| link.section == section && link.item.is_some() && link.defined);
    let entries: Vec<&Item> = page.items.iter().filter(|item| item.section == section).collect();
    let addresses: HashSet<&str> = listed.iter().map(|link| link.split().0).collect();
    let mut reported = HashSet::new();
    for link in &elsewhere {
        let (address, version) = (link.split().0, link.observed_version());
        if link.is_verified_mark() && (!link.defined || address.is_empty()) {
            let label = if link.address == "V" || link.defined { "nombre" } else { &link.address };
            let cure = format!("Escríbela como [V][{label}] y añade al final «[{label}]: DIRECCIÓN».");
            found.error("marca-sin-fuente", path, at(link.line, "Esta marca V no tiene fuente.", cure));
        } else if version.is_some() && (!link.defined || link.address.is_empty()) {
            let cure = format!("Enlázala con lo que la respalda: [{}](RUTA).", link.text);
            found.error("marca-sin-fuente", path, at(link.line, "Esta marca O no lleva a ningún sitio.", cure));
        } else if link.is_verified_mark() && !addresses.contains(address) && reported.insert(address) {
            let message = format!("{address} se cita, pero no figura en «{SOURCES_HEADING}».");
            let cure = "Añádela a esa lista, con su enlace y la fecha en que la consultaste.";
            found.missing("fuente-sin-listar", path, at(link.line, message, cure));
        } else if let Some(version) = version
            && reported.insert(version)
            && !entries.iter().any(|entry| entry.text.contains(version) && date_in(entry).is_some())
        {
            let message = format!("La marca O {version} no figura, con su fecha, en «{SOURCES_HEADING}».");
            let cure = format!("Añade a esa lista «- **O {version}**:», cómo se observó y cuándo (AAAA-MM-DD).");
            found.missing("fuente-sin-listar", path, at(link.line, message, cure));
        }
    }

    let cited: HashSet<&str> = elsewhere.iter().map(|link| link.split().0).collect();
    for link in listed {
        let Some(entry) = link.item.and_then(|index| page.items.get(index)) else { continue };
        // The entry of an observation may link to whatever explains it.
        if !cited.contains(link.split().0) && !entry.text.starts_with("O ") {
            let message = format!("La fuente «{}» no respalda ninguna frase.", link.text);
            found.missing("fuente-sin-citar", path, at(link.line, message, "Cítala con una marca V, o quítala."));
        }
        match date_in(entry) {
            None => {
                let cure = "Añade el día en que la consultaste, como 2027-01-31.";
                found.missing("fuente-sin-fecha", path, at(entry.line, "Esta fuente no tiene fecha.", cure));
            }
            Some(date) if (today - date).get_days() > OLD_AFTER_DAYS => {
                let message = format!("Esta fuente se consultó el {date}, hace más de un año.");
                found.note("fuente-antigua", path, at(entry.line, message, "Mira si dice lo mismo y cambia la fecha."));
            }
            Some(_) => {}
        }
    }
}

/// The latest, since an entry may also say when its source was published.
fn date_in(entry: &Item) -> Option<Date> {
    DATE.find_iter(&entry.text).filter_map(|date| date.as_str().parse().ok()).max()
}
