use super::*;

fn shown(text: &str, layout: Layout) -> String {
    let mut shown = String::new();
    document(text, layout, &mut |line, _| shown.extend([line.text(), "\n"]));
    shown.replace('\u{a0}', " ")
}

#[track_caller]
fn check(text: &str, width: usize, expected: &[&str]) {
    assert_eq!(shown(text, Layout::new(width)).lines().collect::<Vec<_>>(), expected);
}

#[test]
fn front_matter_is_hidden_and_paragraphs_are_refilled() {
    let text = "---\nid: a\n---\n## Uno\nuna\ndos tres cuatro  \ncinco\n\n\n";
    check(text, 12, &["Uno", "───", "", "una dos tres", "cuatro", "cinco"]);
}

#[test]
fn lists_quotes_alerts_and_footnotes() {
    check("- [x] a\n  - b\n-\n\n9. c\n10. d", 20, &["• [✓] a", "  ◦ b", "•", "", "9. c", "10. d"]);
    check("> [!TIP]\n> a\n>\n> ~~b~~\n\n> c", 20, &["┃ Consejo", "┃ a", "┃", "┃ ~~b~~", "", "│ c"]);
    check("a[^n]\n\n[^n]: b", 20, &["a[n]", "", "[n] b"]);
}

#[test]
fn marks_are_numbered_by_source_and_stay_with_their_word() {
    let text = "uno dos. [V][a] b [V](http://b) c [V](http://a#x) [O 2.1](#f)\n\n- [A][a]\n\n[a]: http://a";
    let expected = ["uno", "dos. [V1]", "b [V2]"];
    assert_eq!(shown(text, Layout::new(12)).lines().take(3).collect::<Vec<_>>(), expected);
    check(text, 60, &["uno dos. [V1] b [V2] c [V1] [O 2.1]", "", "• [V1] A <http://a>", "", "[V2] http://b"]);
}

#[test]
fn only_web_addresses_are_shown_and_only_where_they_cannot_be_clicked() {
    let text = "[a](https://a.es) [b](0.5-b.md) <https://c.es>";
    check(text, 60, &["a <https://a.es> b https://c.es"]);
    assert_eq!(shown(text, Layout { clickable: true, ..Layout::new(60) }), "a b https://c.es\n");
}

#[test]
fn a_steps_place_is_the_title_of_its_command() {
    let text = "1. Abre.\n\n   **Terminal**\n\n   ```sh\n   ls\n   ```";
    check(text, 20, &["1. Abre.", "", "   ╭─ Terminal ─────", "     ls", "   ╰────────────────"]);
}

#[test]
fn wide_code_gives_up_its_margin_before_it_overflows_or_folds() {
    let code = |line: &str, wide_code| {
        let shown = shown(&format!("> ```\n> {line}\n> ```"), Layout { wide_code, ..Layout::new(14) });
        shown.lines().filter(|line| !line.starts_with('│')).collect::<Vec<_>>().join("\n")
    };
    assert_eq!(code("git status -sb", WideCode::Folded), "git status -sb");
    assert_eq!(code("git status --short", WideCode::Unbroken), "git status --short");
    assert_eq!(code("git status --short", WideCode::Folded), "    git status\n    ↪  --short");
    assert_eq!(code("┌──────────────┐", WideCode::FoldedExceptDiagrams), "┌──────────────┐");
}

#[test]
fn code_is_highlighted() {
    let lines = markdown("```python\nprint('ñ')\n```", 40);
    assert!(lines[1].spans().any(|span| span == ("'ñ'", Style::GOOD)), "{lines:?}");
}

#[test]
fn a_table_becomes_blocks_when_its_words_do_not_fit() {
    let text = "| Orden | N |\n|-|-:|\n| compactar ya | 10 |";
    check(text, 14, &["Orden     │  N", "━━━━━━━━━━┿━━━", "compactar │ 10", "ya        │"]);
    check(text, 13, &["─────────────", "Orden:", "compactar ya", "N: 10", "─────────────"]);
}

#[test]
fn every_word_of_a_table_is_whole_at_every_width() {
    let row = "| configuración inicial | se carga al empezar la sesión | `~/.claude/settings.json` | 日本語 | sí |\n";
    let text = format!("| Qué | Cuándo | Dónde | Idioma | Cuesta |\n|-|-|-|-|-|\n{row}{row}");
    for width in 40..=120 {
        assert!(markdown(&text, width).iter().all(|line| line.width() <= width));
        let shown = shown(&text, Layout::new(width));
        for word in row.split([' ', '|', '`', '\n']).filter(|word| !word.is_empty()) {
            assert_eq!(shown.split_whitespace().filter(|shown| *shown == word).count(), 2, "{word} in\n{shown}");
        }
    }
}

#[test]
fn a_huge_header_is_not_repeated_for_every_row() {
    let text = format!("|{}|b|\n|-|-|\n{}", "a".repeat(40_000), "|c|d|\n".repeat(100));
    assert!(markdown(&text, 40).len() < 3000);
}

#[test]
fn html_loses_its_tags_but_not_its_text_or_a_placeholder() {
    check(
        "<p title='a>b'>a &aacute;<br>\n<img alt=\"b\"><!-- c --></p>\n\n/<nombre>",
        20,
        &["a á", "▣ b", "", "/<nombre>"],
    );
}

#[test]
fn html_that_changes_the_meaning_still_shows() {
    let text = "10<sup>3</sup> H<SUB>2</SUB>O e<sup>*xy*</sup> 2<sup>2<sup>n</sup></sup> <del>no</del> <q>a</q>";
    check(text, 60, &["10³ H₂O e^(xy) 2^(2ⁿ) ~~no~~ «a»"]);
    check("<p>m<sup>-1</sup> <s>no</s></p>\n\n<sub>Letra pequeña</sub>", 60, &["m⁻¹ ~~no~~", "", "Letra pequeña"]);
    assert!(markdown("a <u>b</u>", 9)[0].spans().any(|(text, style)| text == "b" && style.underline));
}

#[test]
fn a_style_sheet_keeps_its_tags_so_that_it_is_not_read_as_prose() {
    check("<style>p{color:red}</style>\n\na", 40, &["<style>p{color:red}</style>", "", "a"]);
}

#[test]
fn prose_keeps_its_measure_on_a_wide_screen() {
    assert_eq!(markdown(&"palabra ".repeat(99), 200).iter().map(Line::width).max(), Some(MEASURE - 1));
}

#[test]
fn any_input_fits_holds_no_control_character_and_has_growing_offsets() {
    let pieces = "\n¦\n¦\n\n¦ ¦  \n¦\t¦\r¦> ¦- ¦1. ¦# ¦**¦*¦`¦\n```sh\n¦\n```py\n¦\n```md\n¦\n```ts\n¦\"¦'¦$(¦)¦${¦}¦|¦\n|a|b|\n|-|-|\n¦[¦]¦![¦\
        ](http://a)¦[V](http://a)¦[O 1](#a)¦[^a]¦: ¦<a href='http://a'>¦</a>¦<br>¦<b>¦<sup>¦</sup>¦<sub>2¦</s>¦<div>¦<!--¦V¦&#27;¦\x1b[2J¦\u{9b}¦ñ¦日本¦e\u{301}¦❤️¦~~¦palabra";
    let pieces: Vec<&str> = pieces.split('¦').collect();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let text: String = (0..random.usize(..40)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let (width, mut last) = (random.usize(..50), None);
        document(&text, Layout::new(width), &mut |line, offset| {
            assert!(width < 20 || line.width() <= width, "{width}: {text:?}");
            assert!(!line.text().contains(char::is_control) && last.replace(offset) < Some(offset), "{text:?}");
        });
    }
}

#[test]
fn deep_nesting_leaves_room_for_the_text() {
    let lines = markdown(&format!("{}fondo", "> ".repeat(5000)), 40);
    assert!(lines[0].text().ends_with("fondo") && lines[0].width() <= 40);
}
