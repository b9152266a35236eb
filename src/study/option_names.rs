use crate::course::{Choice, Question};
use crate::progress::Chosen;
use crate::source::fingerprint;

/// How a question's options are named in what is stored. Positions are those of the course's file.
pub struct OptionNames(Vec<String>);

impl OptionNames {
    pub fn of(question: &Question) -> Self {
        let name = |option: &Choice| fingerprint([option.text.trim()])[..8].to_owned();
        Self(question.spanish.options.iter().map(name).collect())
    }

    pub fn name(&self, position: usize) -> Chosen {
        Chosen { position, fingerprint: self.0[position].clone() }
    }

    /// Where a stored option is today: by its text or, if that was corrected, by its place, which may be gone.
    pub fn find(&self, option: &Chosen) -> usize {
        let mut places = [option.position].into_iter().chain(0..self.0.len());
        places.find(|&at| self.0.get(at) == Some(&option.fingerprint)).unwrap_or(option.position)
    }
}
