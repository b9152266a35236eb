//! Days as a student lives them.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::progress::Moment;

/// The local hour at which the day turns: studying past midnight still counts as the evening before. It is also later
/// than any clock change, so it comes exactly once a day.
const TURN_HOUR: i64 = 4;
const SECONDS_A_DAY: i64 = 86_400;
const EPOCH: Date = Date::constant(1970, 1, 1);

/// Days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i64);

impl Day {
    pub fn of(date: Date) -> Self {
        Self(date.duration_since(EPOCH).as_secs() / SECONDS_A_DAY)
    }

    pub fn date(self) -> Date {
        EPOCH.saturating_add(SignedDuration::from_secs(self.0.saturating_mul(SECONDS_A_DAY)))
    }

    /// "13 ene".
    pub fn short(self) -> String {
        const MONTHS: [&str; 12] = ["ene", "feb", "mar", "abr", "may", "jun", "jul", "ago", "sep", "oct", "nov", "dic"];
        format!("{} {}", self.date().day(), MONTHS[self.date().month() as usize - 1])
    }

    /// "mié 13 ene".
    pub fn name(self) -> String {
        const WEEKDAYS: [&str; 7] = ["lun", "mar", "mié", "jue", "vie", "sáb", "dom"];
        format!("{} {}", WEEKDAYS[self.date().weekday().to_monday_zero_offset() as usize], self.short())
    }
}

pub struct Calendar {
    zone: TimeZone,
    pub today: Day,
}

impl Calendar {
    pub fn new(zone: TimeZone, now: Moment) -> Self {
        let calendar = Self { zone, today: Day(0) };
        Self { today: calendar.day(now), ..calendar }
    }

    pub fn day(&self, moment: Moment) -> Day {
        let instant = Timestamp::from_second((moment / 1_000_000) as i64).unwrap_or(Timestamp::MAX);
        let local = instant.as_second() + i64::from(self.zone.to_offset(instant).seconds());
        Day((local - TURN_HOUR * 3600).div_euclid(SECONDS_A_DAY))
    }

    pub fn is_today(&self, moment: Moment) -> bool {
        self.day(moment) == self.today
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_day_turns_once_at_four_all_year_and_across_clock_changes() {
        // Madrid, Mexico City and Santiago, which changes its clocks at midnight.
        for rule in ["CET-1CEST,M3.5.0,M10.5.0/3", "CST6", "<-04>4<-03>,M9.1.6/24,M4.1.6/24"] {
            let zone = TimeZone::posix(rule).unwrap();
            let calendar = Calendar::new(zone.clone(), 0);
            let start = "2027-01-01T00:00Z".parse::<Timestamp>().unwrap().as_second();
            let mut turns = 0;
            for second in (start..start + 365 * SECONDS_A_DAY).step_by(1800) {
                let [before, after] = [second - 1800, second].map(|second| calendar.day(second as u64 * 1_000_000));
                if before != after {
                    let local = zone.to_datetime(Timestamp::from_second(second).unwrap());
                    assert_eq!((after.0 - before.0, local.hour(), local.minute()), (1, 4, 0), "{rule} {local}");
                    assert_eq!(after.date(), local.date());
                    turns += 1;
                }
            }
            assert_eq!(turns, 365, "{rule}");
        }
        assert_eq!(Day::of(Date::constant(2027, 1, 13)).name(), "mié 13 ene");
    }
}
