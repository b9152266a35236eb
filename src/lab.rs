//! The request that Claude is sent: its layers, the trace of a session, and who answers it.

pub mod api;
pub mod cache;
pub mod kit;
pub mod launch;
pub mod picture;
mod player;
pub mod python;
pub mod reply;
pub mod request;
pub mod responder;
mod sample;
pub mod scripts;
pub mod segment;
pub mod session;
mod stage;
pub mod trace;

pub use kit::Kit;
pub use request::Request;
pub use session::Session;
pub use stage::Stage;
pub use trace::Trace;
