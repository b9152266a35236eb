//! Help pages and usage errors in Spanish, which `clap` only has in English.

use std::error::Error as _;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, Parser};

use crate::source::{Problem, Result, spanish};

const TEMPLATE: &str = "{before-help}Uso: {usage}\n\n{all-args}{after-help}";

/// The arguments; or else the help page that was asked for, or the mistake.
pub(super) fn parse<T: Parser>() -> std::result::Result<T, Result<String>> {
    // Only help pages and mistakes need the translation.
    let matches = untranslated::<T>().try_get_matches().or_else(|_| command::<T>().try_get_matches());
    matches.and_then(|mut matches| T::from_arg_matches_mut(&mut matches)).map_err(|error| match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => Ok(error.render().to_string()),
        _ => Err(describe(&error)),
    })
}

pub(super) fn command<T: Parser>() -> Command {
    translate(untranslated::<T>(), "")
}

fn untranslated<T: Parser>() -> Command {
    let help = Arg::new("help").short('h').long("help").alias("ayuda").global(true).action(ArgAction::HelpShort);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    T::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .arg(help.help("Muestra esta ayuda").help_heading("Opciones generales").display_order(900))
        .arg(version.help("Muestra la versión").help_heading("Opciones generales").display_order(901))
}

fn translate(command: Command, parent: &str) -> Command {
    let name = format!("{parent}{}", command.get_name());
    let mut usage = format!("{name} [OPCIONES]");
    for arg in command.get_positionals() {
        let value = arg.get_value_names().and_then(<[_]>::first).map_or("VALOR", |value| value.as_str());
        let dots = if matches!(arg.get_action(), ArgAction::Append) { "…" } else { "" };
        usage += &match (arg.is_required_set(), arg.is_last_set()) {
            (true, _) => format!(" {value}{dots}"),
            (false, false) => format!(" [{value}{dots}]"),
            (false, true) => format!(" [-- {value}{dots}]"),
        };
    }
    if command.has_subcommands() {
        usage += if command.is_subcommand_required_set() { " ORDEN" } else { " [ORDEN]" };
    }
    // The first paragraph is the command's line in the list of commands; its own page has them all.
    let about = command.get_long_about().or(command.get_about()).cloned();
    command
        .help_template(TEMPLATE)
        .before_help(about.unwrap_or_default())
        .override_usage(usage)
        .max_term_width(100)
        .arg_required_else_help(false)
        .subcommand_help_heading("Órdenes")
        .mut_args(|arg| {
            let heading = arg
                .get_help_heading()
                .unwrap_or(if arg.is_positional() { "Argumentos" } else { "Opciones" })
                .to_owned();
            let takes_value = arg.get_action().takes_values();
            arg.help_heading(heading).hide_default_value(takes_value).hide_possible_values(takes_value)
        })
        .mut_subcommands(|subcommand| translate(subcommand, &format!("{name} ")))
}

fn describe(error: &clap::Error) -> Problem {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (arg, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let choices = |kind| spanish::list(context(kind).split(", "), "o");
    let message = match error.kind() {
        ErrorKind::InvalidSubcommand => format!("La orden «{}» no existe.", context(ContextKind::InvalidSubcommand)),
        ErrorKind::UnknownArgument if arg.starts_with('-') => format!("La opción «{arg}» no existe."),
        ErrorKind::UnknownArgument | ErrorKind::TooManyValues => {
            format!("Sobra «{}».", if value.is_empty() { &arg } else { &value })
        }
        ErrorKind::InvalidValue if value.is_empty() => format!("Falta el valor de {arg}."),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => format!("«{value}» no vale para {arg}."),
        ErrorKind::MissingRequiredArgument => format!("Falta {arg}."),
        ErrorKind::MissingSubcommand => "Falta la orden.".to_owned(),
        ErrorKind::ArgumentConflict if arg == context(ContextKind::PriorArg) => format!("{arg} está repetida."),
        ErrorKind::ArgumentConflict => format!("{arg} no se puede usar junto con {}.", context(ContextKind::PriorArg)),
        ErrorKind::InvalidUtf8 => "Uno de los argumentos no es texto UTF-8.".to_owned(),
        _ => "No se entiende la orden.".to_owned(),
    };
    let present = |kinds: [ContextKind; 2]| kinds.into_iter().map(choices).find(|found| !found.is_empty());
    let cure = if let Some(own) = error.source().and_then(|source| source.downcast_ref::<Problem>()) {
        own.to_string()
    } else if let Some(near) = present([ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg]) {
        format!("¿Querías decir {near}?")
    } else if let Some(valid) = present([ContextKind::ValidValue, ContextKind::ValidSubcommand]) {
        format!("Usa {valid}.")
    } else if error.kind() == ErrorKind::ValueValidation {
        "Escribe un número entero, solo con cifras, dentro de lo que indica --help.".to_owned()
    } else {
        "Añade --help para ver cómo se usa.".to_owned()
    };
    Problem::new(message).cure(cure)
}
