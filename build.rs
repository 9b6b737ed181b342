fn main() {
    // The languages are embedded, and Cargo would not notice a new file or folder.
    println!("cargo::rerun-if-changed=locales");
}
