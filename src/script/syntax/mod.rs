//! A script as text, as tokens and as a syntax tree. Nothing here runs one.

pub mod attributes_read;
pub mod blocks;
pub mod chain;
pub mod compile;
pub mod data_writes;
pub mod lexer;
pub mod methods;
pub mod parse;
pub mod tokens;
pub mod tree;
pub mod used_names;
