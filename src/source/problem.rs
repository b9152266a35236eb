use std::fmt;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub type Result<T> = std::result::Result<T, Problem>;

/// Something wrong, worded for the user: what happened, where, and what to do about it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problem {
    pub message: String,
    pub cure: Option<String>,
    pub path: Option<PathBuf>,
    pub line: Option<usize>,
    /// Whoever read our output went away. It ends the program, quietly.
    pub closed_pipe: bool,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    pub fn cure(mut self, cure: impl Into<String>) -> Self {
        self.cure = Some(cure.into());
        self
    }

    /// Names the file, unless the problem already has one.
    pub fn in_file(mut self, path: impl AsRef<Path>) -> Self {
        self.path.get_or_insert_with(|| path.as_ref().to_owned());
        self
    }

    pub fn at_line(mut self, line: usize) -> Self {
        self.line = Some(line);
        self
    }

    /// Words an I/O failure. `action` completes "No se puede …", as in "leer" or "crear la carpeta".
    pub fn io(action: &str, error: &io::Error) -> Self {
        let (cause, cure) = match error.kind() {
            ErrorKind::NotFound => ("no existe", "Revisa el nombre y la carpeta en la que estás."),
            ErrorKind::PermissionDenied => ("no tienes permiso", "Cambia sus permisos o elige otra carpeta."),
            ErrorKind::ReadOnlyFilesystem => ("el disco es de solo lectura", "Elige otra carpeta."),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                ("no queda espacio", "Libera espacio en el disco y repite.")
            }
            ErrorKind::IsADirectory => ("es una carpeta", "Indica un fichero."),
            ErrorKind::NotADirectory => ("parte de la ruta es un fichero, no una carpeta", "Revisa la ruta."),
            ErrorKind::AlreadyExists => ("ya existe algo con ese nombre", "Elige otro nombre."),
            ErrorKind::InvalidFilename => ("el nombre no es válido", "Elige otro nombre."),
            ErrorKind::InvalidData => ("no es texto UTF-8", "Guárdalo como UTF-8."),
            _ => {
                let code = error.raw_os_error().map_or(String::new(), |code| format!(" {code}"));
                return Self {
                    closed_pipe: error.kind() == ErrorKind::BrokenPipe,
                    ..Self::new(format!("No se puede {action}: error{code} del sistema."))
                        .cure("Revisa la ruta y repite.")
                };
            }
        };
        Self::new(format!("No se puede {action}: {cause}.")).cure(cure)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (&self.path, self.line) {
            (Some(path), Some(line)) => write!(out, "{}:{line}: ", path.display())?,
            (Some(path), None) => write!(out, "{}: ", path.display())?,
            (None, Some(line)) => write!(out, "línea {line}: ")?,
            (None, None) => {}
        }
        out.write_str(&self.message)?;
        self.cure.iter().try_for_each(|cure| write!(out, " {cure}"))
    }
}

impl std::error::Error for Problem {}

/// Turns an I/O failure into a [`Problem`] about a file.
pub trait IoContext<T> {
    /// `action` completes "No se puede …".
    fn trying(self, action: &str, path: impl AsRef<Path>) -> Result<T>;
}

impl<T> IoContext<T> for io::Result<T> {
    fn trying(self, action: &str, path: impl AsRef<Path>) -> Result<T> {
        self.map_err(|error| Problem::io(action, &error).in_file(path))
    }
}
