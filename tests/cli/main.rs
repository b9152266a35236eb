//! The real binary, run as a user would, in an emptied environment.

mod student;

mod usage;
