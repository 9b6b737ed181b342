fn main() -> std::process::ExitCode {
    card_sort::run(std::env::args_os().collect())
}
