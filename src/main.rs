fn main() -> std::process::ExitCode {
    camino_al_examen::cli::run()
}
