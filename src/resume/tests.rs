use std::fs;

use super::*;
use crate::source::utf16_length;

struct Sample(tempfile::TempDir);

impl Sample {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// `path` is under the project's `.camino/`, or under the home's if it starts with `~/`.
    fn write(&self, path: &str, content: impl AsRef<[u8]>) -> &Self {
        let (folder, path) = path.strip_prefix("~/").map_or(("proyecto", path), |path| ("casa", path));
        let path = self.0.path().join(folder).join(".camino").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    fn fill(&self, folder: &str, files: usize, line: &str) {
        for n in 0..files {
            self.write(&format!("{folder}/{n:03}.md"), line);
        }
    }

    fn project(&self) -> Project {
        let top = self.0.path();
        Project::around(&top.join("proyecto"), Some(&top.join("casa")), Some(top))
    }

    fn text(&self) -> String {
        let text = briefing_from_checkpoint(&self.project(), None);
        assert!(utf16_length(&text) < LIMIT, "{}", utf16_length(&text));
        text
    }
}

#[test]
fn a_project_is_told_whole() {
    let sample = Sample::new();
    let git = GitStatus { branch: Some("pagos".into()), commit: None, files: vec!["a b.py".into()], total: 3 };
    sample
        .write("perfil.yaml", "nivel:\u{a0}Avanzado.\nidioma: es\nstack: {ñ: 1, python: 3.10, web: [C#, htmx]}\nqa:\nzona: Sur\n")
        .write("specs/pagos/spec.md", "## Requirements\n### Requirement: a\n- x\n### Requisito 2\n```\n# Requisito\n```")
        .write("specs/cesta.md", "# Cesta\n- no\n## Requisitos\n1. a\n   - no\n2. b\n3. c\n## Notas\n- no")
        .write("trabajos/tpv.md", "---\ntitulo: TPV: fase 2\nstatus: en curso\n---\n```\n- [ ] no\n```\n- [x] a\n- [ ] Probar `pagar`\n  hoy\n  - [ ] c")
        .write("trabajos/viejo.md", "# Viejo\n**Estado:** ✅ Terminada (2026-01-02)\n- [ ] no")
        .write("trabajos/tachado.md", "- [x] todo")
        .write("conocimiento/iva.md", "---\nresumen: >\n  El IVA va\n  incluido.\n---\nOtra cosa")
        .write("~/conocimiento/git/ramas.md", "# Ramas\n\nCortas.")
        .write("scripts/publicar.sh", "#!/bin/sh\n# Publica la web");
    Checkpoint::new("2027-01-02T10:00:00Z".into(), None, Some(git)).write(&sample.project()).unwrap();
    let expected = "# Contexto de sesión (camino)

## Perfil
- Nivel técnico: Avanzado. Tono: conciso, solo resultados, riesgos y alternativas.
- Idioma de respuesta: es
- Stack: ñ: 1; python: 3.10; web: (C#, htmx)
- zona: Sur

## Specs
- Specs vivas en .camino/specs/: 2 capacidades y 5 requisitos: cesta (3), pagos (2)

## Retomar
- Último turno: 2027-01-02T10:00:00Z
- Rama: pagos
- Sin commit (3): a b.py y 2 más
- Trabajo activo .camino/trabajos/tpv.md (TPV: fase 2). Estado: en curso. Próxima tarea (1 de 3 hechas): Probar `pagar` hoy

## Conocimiento del proyecto
- .camino/conocimiento/iva.md: El IVA va incluido.

## Conocimiento global
- ~/.camino/conocimiento/git/ramas.md: Ramas — Cortas.

## Scripts
- .camino/scripts/publicar.sh: Publica la web
";
    assert_eq!(sample.text(), expected);
}

#[test]
fn it_folds_global_knowledge_then_scripts_then_the_projects_and_never_retomar() {
    let sample = Sample::new();
    let long = format!("# {}", "𝒳".repeat(200));
    sample.write("trabajos/a.md", "estado: hecho a medias\n\n- [ ] Seguir");
    sample.fill("~/conocimiento", 15, &long);
    sample.fill("scripts", 15, &long);
    for (own, folded) in [(10, [false; 3]), (25, [true, false, false]), (40, [true, true, false]), (300, [true; 3])] {
        sample.fill("conocimiento", own, &long);
        let text = sample.text();
        let is_folded =
            |heading| text.split("## ").any(|part| part.starts_with(heading) && part.contains("Sin detallar"));
        assert_eq!(["Conocimiento global", "Scripts", "Conocimiento del"].map(is_folded), folded, "{own}");
        assert!(text.contains("hechas): Seguir\n") && text.contains(&format!(": {}…\n", "𝒳".repeat(79))));
    }
}

#[test]
fn it_fits_whatever_there_is_too_much_of() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..12 {
        let (sample, long) = (Sample::new(), "𝒳ñ ".repeat(random.usize(1..400)));
        sample.write("perfil.yaml", (0..random.usize(..60)).map(|n| format!("k{n}: {long}\n")).collect::<String>());
        for folder in ["trabajos", "conocimiento", "~/conocimiento", "scripts", "specs"] {
            sample.fill(folder, random.usize(1..70), &format!("# {long}\n\nestado: {long}\n\n- [ ] {long}"));
        }
        let git = GitStatus { branch: Some(long.clone()), commit: None, files: vec![long.clone(); 50], total: 99 };
        let position =
            Position { lesson_id: long.clone(), title: Some(long.clone()), steps: vec![long.clone()], step: Some(1) };
        let text = briefing(&sample.project(), Some(&position), || Ok(Some(git)));
        assert!(utf16_length(&text) < LIMIT, "{}", utf16_length(&text));
        assert!(["- Rama: ", "- Sin commit (99)", "Próxima tarea"].iter().all(|part| text.contains(part)));
    }
}

#[test]
fn a_bad_file_is_named_and_spoils_nothing_else() {
    let sample = Sample::new();
    sample
        .write("perfil.yaml", "nivel: a\nnivel: b")
        .write("checkpoint.json", "{\"form")
        .write("trabajos/a.md", b"- [ ] Seguir\x1b[2J\r\n\r\nS\xed")
        .write("conocimiento/enorme.md", vec![b'a'; 2 << 20]);
    let text = sample.text();
    for part in [
        ".camino/perfil.yaml:2: La clave «nivel» está repetida.",
        ".camino/trabajos/a.md:3: El fichero no es UTF-8. Guárdalo como UTF-8.",
        "- .camino/conocimiento/enorme.md\n",
        "checkpoint.json: No se entiende.",
        "enorme.md: Ocupa más de 1 MiB",
        "hechas): Seguir [2J\n",
    ] {
        assert!(text.contains(part), "{part}\n{text}");
    }
}

#[test]
fn the_starter_profile_says_nothing_until_its_lines_are_used() {
    let (sample, (name, template)) = (Sample::new(), profile::TEMPLATE);
    assert_eq!(sample.write(name, template).text(), Sample::new().text());
    let text = sample.write(name, template.replace("\n# ", "\n")).text();
    for label in ["Tono:", "Idioma de respuesta:", "Flujo de git:", "Método:", "Stack:", "Carriles: rápido", "QA:"] {
        assert!(text.contains(label), "{text}");
    }
}

#[test]
fn a_work_that_is_partly_done_stays_active() {
    let is_active =
        |text: &str| Sample::new().write("trabajos/a.md", format!("{text}\n- [ ] b")).text().contains("a.md");
    for text in ["Estado: 40 % completado", "Estado: hecho (3/5)", "# A\n## Fase 1\n- Estado: hecho\n## Fase 2"] {
        assert!(is_active(text), "{text}");
    }
    for text in [
        "Estado: 100 % completado",
        "Estado: 2/1/2027 10:30 hecho.",
        "# A\nEstado: hecho\n## Notas",
        "## A\nEstado: hecho (15/01)",
        "Estado: hecho 3/3 #142 (2026)",
    ] {
        assert!(!is_active(text), "{text}");
    }
}

#[cfg(unix)]
#[test]
fn only_the_users_own_links_may_leave_the_project() {
    let sample = Sample::new();
    sample.write("~/fuera/a.md", "clave: secreta\n").write("dentro.txt", "De dentro");
    sample.write("conocimiento/.keep", "").write("~/conocimiento/.keep", "");
    let (own, home) = (sample.0.path().join("proyecto/.camino"), sample.0.path().join("casa/.camino"));
    let link = |target: std::path::PathBuf, path| std::os::unix::fs::symlink(target, path).unwrap();
    link(home.join("fuera/a.md"), own.join("perfil.yaml"));
    link(home.join("fuera/a.md"), own.join("conocimiento/a.md"));
    link(home.join("fuera"), own.join("conocimiento/grupo"));
    link(home.join("fuera"), own.join("trabajos"));
    link(own.join("dentro.txt"), own.join("conocimiento/b.md"));
    let text = sample.text();
    assert!(!text.contains("secreta") && text.contains("b.md: De dentro"), "{text}");
    assert_eq!(text.matches("Lleva fuera del proyecto").count(), 4, "{text}");
    link(home.join("fuera/a.md"), home.join("conocimiento/mio.md"));
    assert!(sample.text().contains("mio.md: clave: secreta"));
}
