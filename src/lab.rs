//! The request that Claude is sent: its layers, the trace of a session, and who answers it.

pub mod picture;
pub mod request;
pub mod responder;
pub mod segment;
pub mod session;
mod stage;
pub mod trace;

pub use request::Request;
pub use session::Session;
pub use stage::Stage;
pub use trace::Trace;
