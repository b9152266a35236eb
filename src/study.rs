//! Where the student stands, what comes next, and how answers are graded. It reads neither the clock nor the store.

mod calendar;
mod card;
mod deal;
mod drill;
mod exposure;
mod option_names;
mod outcome;
mod path;
pub mod plan;
mod pool;
mod posterior;
mod readiness;
mod review;
mod score;
mod sitting;
mod standing;
mod stock;

pub use calendar::{Calendar, Day};
pub use card::{Card, letter};
pub use deal::Dealer;
pub use drill::{Drill, Filter};
pub use option_names::OptionNames;
pub use outcome::{Outcome, Trend};
pub use path::{next, next_among, open_round};
pub use pool::{Pool, topics};
pub use readiness::{CONFIDENCE, DomainMarks, Estimate, Readiness};
pub use review::Schedule;
pub use score::{Score, Verdicts};
pub use sitting::{Entry, Sitting};
pub use standing::Standing;
