//! `gofish host`: tables that people join from a browser.
//!
//! One thread serves every request. Each table has a [`room`] on another, so that a slow script
//! holds up nobody else, and a request is a job that is sent there.

mod address;
mod pages;
mod qr;
mod refusal;
mod room;
mod secrets;
mod server;
mod settings;
mod shared;
mod store;
mod wire;

pub use address::{Addresses, PublicUrl, listen};
pub use qr::QrCode;
pub use server::{MAX_TABLES, Server};
pub use settings::{Links, Settings};
pub use shared::Shared;
pub use store::Store;
