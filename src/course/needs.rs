//! What an exercise needs beyond `camino`: the real client, Python, and packages from `sandbox-templates/paquetes.yaml`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::Files;
use crate::source::{Problem, Result};

pub const PACKAGES: &str = "sandbox-templates/paquetes.yaml";
const CLIENT: &str = "cliente";
const PYTHON: &str = "python";

#[derive(Clone, Debug, Default)]
pub struct Needs {
    pub client: bool,
    pub python: bool,
    /// By their names on PyPI.
    pub packages: BTreeMap<String, Package>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Package {
    pub version: String,
    /// The download, with its dependencies, in megabytes.
    #[serde(rename = "descarga_mb")]
    pub megabytes: usize,
}

impl Needs {
    pub(super) fn named(files: &Files, names: &[String], has_scripts: bool) -> Result<Self> {
        let is_named = |wanted| names.iter().any(|name| name == wanted);
        let mut packages = BTreeMap::new();
        for name in names.iter().filter(|name| ![CLIENT, PYTHON].contains(&name.as_str())) {
            let package = Self::everything(files)?.packages.remove(name).ok_or_else(|| {
                Problem::new(format!("«necesita» nombra «{name}», que no es un paquete del curso."))
                    .cure(format!("Usa cliente o python, o añádelo a {PACKAGES}."))
            })?;
            packages.insert(name.clone(), package);
        }
        Ok(Self { client: is_named(CLIENT), python: has_scripts || is_named(PYTHON) || !packages.is_empty(), packages })
    }

    /// Python with every package of the course.
    pub fn everything(files: &Files) -> Result<Self> {
        let packages: BTreeMap<String, Package> =
            if files.exists(PACKAGES) { files.yaml(PACKAGES)? } else { BTreeMap::new() };
        // Anything else could be read by pip as an option or an address.
        let is_plain = |text: &str| {
            text.starts_with(|c: char| c.is_ascii_alphanumeric())
                && text.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        };
        if let Some((name, _)) = packages.iter().find(|(name, package)| !is_plain(name) || !is_plain(&package.version))
        {
            return Err(Problem::new(format!("«{name}» no es un paquete de PyPI con su versión."))
                .cure("Usa solo letras, cifras, puntos y guiones.")
                .in_file(files.locate(PACKAGES)));
        }
        Ok(Self { client: false, python: true, packages })
    }

    pub fn is_nothing(&self) -> bool {
        !self.client && !self.python
    }
}
