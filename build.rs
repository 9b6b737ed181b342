//! Makes a misspelt message id a compile error.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    // The languages are embedded too, and Cargo would not notice a new file or folder.
    println!("cargo::rerun-if-changed=locales");
    let mut rules = String::new();
    for file in fs::read_dir("locales/en")? {
        let path = file?.path();
        if path.extension().is_none_or(|extension| extension != "ftl") {
            continue;
        }
        let text = fs::read_to_string(path)?;
        let messages = text.lines().filter(|line| line.starts_with(char::is_alphabetic));
        for (id, _) in messages.filter_map(|line| line.split_once(" =")) {
            writeln!(rules, "({id:?}) => {{ $crate::protocol::MessageId::unchecked({id:?}) }};")?;
        }
    }
    let output = Path::new(&env::var("OUT_DIR")?).join("id.rs");
    Ok(fs::write(output, format!("macro_rules! id {{\n{rules}}}\n"))?)
}
