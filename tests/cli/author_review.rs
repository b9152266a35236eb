//! `autor revisar`, on a new course that is then spoilt.

use serde_json::{Value, json};

use crate::student::{Student, assert_says};

const LESSON: &str = "lessons/1.1-mi-primera-leccion.md";
const QUIZ: &str = "quizzes/1.1.yaml";
const PLAN: &str = "sandbox-templates/1.1/ejercicio.yaml";
const EXAM: &str = "preguntas: 1\nminutos: 1\ndominios:\n  - id: D\n    titulo: D\n    peso: 1\n    preguntas: 1\n    \
                    tareas:\n      - {id: T1, titulo: Una}\n      - {id: T2, titulo: Otra}\n";

struct Instructor(Student);

impl Instructor {
    fn strict() -> Self {
        let instructor = Self(Student::new());
        instructor.0.run(&["autor", "nuevo", "c"]).ok();
        instructor.edit("lessons/curso.yaml", "estricto: false", "estricto: true");
        instructor
    }

    fn write(&self, path: &str, text: impl AsRef<[u8]>) {
        self.0.write(&format!("c/{path}"), text);
    }

    fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.0.read(&format!("c/{path}"));
        assert!(text.contains(old), "{path} lacks «{old}»");
        self.write(path, text.replacen(old, new, 1));
    }

    fn report(&self, only: &[&str]) -> Value {
        let run = self.0.run(&[&["--curso", "c", "autor", "revisar", "--json"], only].concat());
        assert_eq!(run.code, Some(i32::from(run.json()["errores"] != 0)), "{run:?}");
        run.json()
    }

    /// Each problem's code and snippet, or its path if it has no line.
    fn problems(&self, only: &[&str]) -> Vec<String> {
        let line = |it: &Value| {
            assert!(it["remedio"].is_string(), "{it}");
            format!("{}: {}", it["codigo"].as_str().unwrap(), it["fragmento"].as_str().or(it["ruta"].as_str()).unwrap())
        };
        self.report(only)["problemas"].as_array().unwrap().iter().map(line).collect()
    }
}

#[test]
fn each_fault_gives_one_problem_at_its_line() {
    let prose = |new, expected| (LESSON, "Parece que basta", new, expected);
    let faults = [
        (LESSON, "**Dónde.** ", "", "falta-parte: # 1.1"),
        (LESSON, "## Una línea no es una lista", "## Comprobación", "orden-de-partes: ## Comprobación"),
        (LESSON, "fecha: ", "fecha: ayer, no ", "fecha: fecha: ayer"),
        (LESSON, "fecha: ", "tarea: x\nfecha: ", "clave-desconocida: tarea: x"),
        (LESSON, "fecha: ", "opcional: quizá\nfecha: ", "no-se-carga: opcional"),
        (LESSON, "fecha: ", "practica: false\nfecha: ", "practica-de-mas: ---"),
        (LESSON, "**Tienes que ver:**", "Verás", "paso-sin-resultado: 1. Añade"),
        (LESSON, "**Editor**", "En", "paso-sin-lugar: 1. Añade"),
        (LESSON, "## Si no", "2. **Terminal** **Tienes que ver:** eso.\n\n## Si no", "paso-sin-comprobar: 2."),
        (LESSON, "## Comprobación", "- Otra cosa.\n\n## Comprobación", "sin-sintoma: ## Si no sale"),
        (LESSON, " [V][commonmark]", "", "fuente-sin-citar: - [CommonMark"),
        (LESSON, ", consultada el", ".\n\nEl", "fuente-sin-fecha: - [CommonMark"),
        (LESSON, ", consultada el", ", 2001-01-01.\n\nEl", "fuente-antigua: - [CommonMark"),
        prose("Sí. [V][nada]", "marca-sin-fuente: Sí."),
        prose("Sí. [V]", "marca-sin-fuente: Sí."),
        prose("Sí. [O 2.1.0]", "marca-sin-fuente: Sí."),
        prose("Sí. [V](https://example.com/a#b)", "fuente-sin-listar: Sí."),
        prose("Sí. [O 2.1.0](curso.yaml)", "fuente-sin-listar: Sí."),
        prose("[a](experimentos/nada.yaml)", "enlace-roto: [a]"),
        prose("![a](../../fuera.png)", "enlace-roto: ![a]"),
        prose("[a](#comprobacion)", "enlace-roto: [a]"),
        prose("[a][nada]", "enlace-roto: [a]"),
        prose("┌─┐\n└─┘", "dibujo-suelto: ┌─┐"),
        prose("```json\n{\n\"a\": 1,,\n}\n```\n", "bloque-no-valido: \"a\": 1,,"),
        prose("```yaml\nx: 1\na: b: c\n```\n", "bloque-no-valido: a: b: c"),
        (QUIZ, "\"1.1-b\"", "1.1-a", "id-repetido: - id: 1.1-a"),
        (QUIZ, "correcta: true", "correcta: false", "no-se-carga: - id: \"1.1-a\""),
        (QUIZ, "        explicacion: Saldría una cita.\n", "", "sin-explicacion: - texto: Con el signo"),
        (QUIZ, "Saldría una cita.", ">-\n          Como la opción B.", "cita-letra: Como la opción B."),
        (QUIZ, "Saldría una cita.", "<summary>", "texto-perdido: explicacion: <summary>"),
        (QUIZ, "Saldría una cita.", "usa #1 ya", "texto-perdido: explicacion: usa #1"),
        (QUIZ, "Saldría una cita.", "Con # sale un título", "texto-perdido: explicacion: Con #"),
        (QUIZ, "Saldría una cita.", "&& une órdenes", "texto-perdido: explicacion: &&"),
        (QUIZ, "    opciones:", "    en: {enunciado: A, opciones: []}\n    opciones:", "no-se-carga: - id: \"1.1-a\""),
        (PLAN, "si_no_sale: no aparece", "si_no_sale: sobra", "sintoma-desconocido: si_no_sale: sobra"),
        (PLAN, "    paso: 1\n", "    paso: 7\n", "paso-desconocido: paso: 7"),
        (
            PLAN,
            "- paso: 1 ",
            "- paso: 1\n    confirma: true\n    pistas: [a]\n  - paso: 1 ",
            "paso-repetido: - paso: 1",
        ),
        (PLAN, "  acciones:\n", "  acciones:\n    - copia: nada\n", "ruta-no-valida: - copia: nada"),
        (PLAN, "    pistas:", "      - programa: nada\n    pistas:", "programa-desconocido: - programa: nada"),
        (PLAN, "solucion:\n", "solucion: [\n", "no-se-carga: "),
    ];
    for (path, old, new, expected) in faults {
        let instructor = Instructor::strict();
        instructor.edit(path, old, new);
        let problems = instructor.problems(&[]);
        assert!(matches!(&problems[..], [only] if only.starts_with(expected)), "{expected}: {problems:#?}");
    }
}

#[test]
fn what_only_looks_wrong_passes_however_it_is_saved() {
    let instructor = Instructor::strict();
    instructor.write("lessons/más datos.txt", "");
    let fine = "[a](#comprobación) [b](m%C3%A1s%20datos.txt) [c](../quizzes) [d](mailto:a@example.com) [e] `[V]` `├─`\n\n\
                ```text\n┌─┐ [V]\n```\n\n```yaml\n---\na: 1\n---\n```\n\nParece";
    instructor.edit(LESSON, "Parece", fine);
    let script = "guion:\n  - responde: {llamadas: [{herramienta: leer, entrada: {ruta: /tmp/x, paso: 9}}]}\npasos:";
    instructor.edit(PLAN, "pasos:", script);
    instructor.edit(QUIZ, "Saldría una cita.", "\"usa #1\" # y C#");
    assert_eq!(instructor.problems(&[]), [""; 0]);
    for path in [LESSON, QUIZ, PLAN] {
        instructor.write(path, format!("\u{feff}{}", instructor.0.read(&format!("c/{path}")).replace('\n', "\r\n")));
    }
    assert_eq!(instructor.problems(&[]), [""; 0]);
}

#[test]
fn everything_is_reported_at_once_and_can_be_narrowed() {
    let instructor = Instructor::strict();
    instructor.write(PLAN, "pasos:\n  - paso: 1\n");
    instructor.write("lessons/1.2.md", "---\nfecha: 2027-01-01\n---\n# Dos\n");
    instructor.write("quizzes/otro.yml", "");
    instructor.write("sandbox-templates/1.1/plantilla/proyecto/CLAUDE.md", "");
    instructor.write("sandbox-templates/1.1/plantilla/casa/.claude/settings.json", "{}");
    let second = ["pocas-preguntas: lessons/1.2.md", "falta-parte: # Dos"];
    assert_eq!(instructor.problems(&["1.2"]), second);
    let codes =
        |only| instructor.problems(only).iter().map(|it| it.split(':').next().unwrap()).collect::<Vec<_>>().join(" ");
    let exercise = "paso-sin-comprobar paso-sin-pista sin-solucion sin-errores nombre-activo nombre-activo";
    assert_eq!(codes(&[]), format!("siguiente pocas-preguntas falta-parte fichero-ignorado {exercise}"));
    assert_eq!(codes(&["c/sandbox-templates"]), exercise);
    assert_says(&instructor.0.run(&["--curso", "c", "autor", "revisar", "9.9"]).refused(), "«9.9»");

    instructor.edit("lessons/curso.yaml", "estricto: true", "estricto: false");
    assert_eq!((&instructor.report(&[])["errores"], &instructor.report(&[])["notas"]), (&json!(3), &json!(7)));
    let shown = instructor.0.run(&["--curso", "c", "autor", "revisar", "1.2"]).ok();
    assert_says(&shown, "Nota lessons/1.2.md:4 Faltan «Dónde», «Qué vas a entender»");
    assert_says(&shown, "│ # Dos → Escribe cada parte");
}

#[test]
fn a_lesson_answers_for_the_experiments_behind_its_marks() {
    let instructor = Instructor::strict();
    instructor.edit(LESSON, "Parece", "Sí. [O 2.1.0](experimentos/a.yaml) Parece");
    instructor.edit(LESSON, "- [CommonMark", "- **O 2.1.0**: observado el 2027-01-02.\n- [CommonMark");
    instructor.write("lessons/experimentos/a.yaml", "afirma: Sí.\nacciones: []\ncomprueba: [sesion: {}]\n");
    assert_eq!(instructor.problems(&["1.1"]), [""; 0]);
    instructor.edit("lessons/experimentos/a.yaml", "acciones", "aciones");
    assert_eq!(instructor.problems(&["1.1"]), ["no-se-carga: aciones: []"]);
}

#[test]
fn the_bank_is_counted_and_measured_in_each_language_apart_from_the_quizzes() {
    let instructor = Instructor::strict();
    instructor.write("lessons/examen.yaml", EXAM);
    instructor.edit(LESSON, "fecha: ", "tareas: [T1]\nfecha: ");
    let family = |n: usize| {
        // Only the English gives the key away.
        let name = |at: usize| ["a", "b", "c"][(n + at) % 3];
        let option = |at: usize| json!({"es": format!("r{n}x{at}"), "en": if at == n % 3 { format!("r{n}xxxx") } else { format!("r{n}x{at}") }});
        let why = json!({"es": "Así es.", "en": "It is."});
        json!({"id": format!("f{n}"), "tarea": "T1", "opciones": {name(0): option(0), name(1): option(1), name(2): option(2)},
               "preguntas": [{"id": format!("p{n}"), "fuente": "x", "enunciado": {"es": format!("e{n}"), "en": "Which?"},
                              "correctas": [name(n % 3)], "explicaciones": {"a": why, "b": why, "c": why}}]})
    };
    instructor
        .write("quizzes/examen/t1.yaml", format!("{:#}", json!({"familias": (0..30).map(family).collect::<Vec<_>>()})));
    let report = instructor.report(&[]);
    let (bank, english) = (&report["examen"], &report["examen"]["adivinable"][1]);
    assert_eq!(
        (&bank["preguntas"], &bank["familias"], &bank["varias_respuestas"]),
        (&json!(30), &json!(30), &json!(0))
    );
    assert_eq!(bank["tareas"], json!([{"id": "T1", "preguntas": 30}, {"id": "T2", "preguntas": 0}]));
    assert_eq!((&english["azar"], &english["estrategias"][0]["acierto"]), (&json!(33.3), &json!(100.0)));
    assert_eq!(report["preguntas_de_lecciones"]["preguntas"], 3);
    let problems = instructor.problems(&[]);
    assert_eq!(problems[..2], ["leccion", "preguntas"].map(|it| format!("tarea-sin-{it}: - {{id: T2, titulo: Otra}}")));
    assert_eq!(problems.len(), 3, "{problems:?}");
    assert_says(report["problemas"][2]["mensaje"].as_str().unwrap(), "En inglés, elegir la más larga acierta el 100");
}

#[cfg(unix)]
#[test]
fn a_hostile_course_is_named_and_neither_shows_nor_writes_anything_outside() {
    let instructor = Instructor::strict();
    let secret = instructor.0.write("fuera/secreto.md", "# SECRETO [V]\n");
    let course = instructor.0.home.join("c");
    let link = |to: &std::path::Path, path| std::os::unix::fs::symlink(to, course.join(path)).unwrap();
    link(&secret, "lessons/1.2.md");
    link(secret.parent().unwrap(), "quizzes/examen");
    link(secret.parent().unwrap(), "sandbox-templates/1.1/plantilla/casa");
    instructor.write("sandbox-templates/1.1/plantilla/proyecto/punto-./punto-./x", "x");
    instructor.write("sandbox-templates/1.1/plantilla/proyecto/punto-git/config", "x");
    instructor.edit(PLAN, "proyecto/compra.md", "proyecto/../../x");
    instructor.edit(PLAN, "proyecto/compra.md", secret.to_str().unwrap());
    let level = |n: usize| format!("      - &a{n} [{}]\n", vec![format!("*a{}", n - 1); 9].join(", "));
    let bomb: String = (1..10).map(level).collect();
    instructor.write("sandbox-templates/1.2/ejercicio.yaml", "pasos: []");
    instructor.write("lessons/1.3.md", "# Tres\n");
    let check = "pasos:\n- paso: 1\n  comprueba:\n  - valor:\n      ruta: casa/a\n      en: /a\n      igual:\n      - &a0 [x]\n";
    instructor.write("sandbox-templates/1.3/ejercicio.yaml", format!("{check}{bomb}"));

    let report = instructor.report(&[]).to_string();
    assert!(!report.contains("SECRETO"), "{report}");
    assert_eq!(report.matches("es un enlace que sale").count(), 3, "{report}");
    assert_eq!(report.matches("no vale en una práctica").count(), 4, "{report}");
    assert_says(&report, "supera el límite");
    instructor.0.run(&["--curso", "c", "practicar", "1.1", "--preparar", "--carpeta", "p"]).refused();
    assert_eq!(std::fs::read_to_string(&secret).unwrap(), "# SECRETO [V]\n");
    assert_eq!(std::fs::read_dir(secret.parent().unwrap()).unwrap().count(), 1);
    assert!(!instructor.0.home.join("x").exists());
}
