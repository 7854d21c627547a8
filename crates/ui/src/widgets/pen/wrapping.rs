//! Breaks lines by Unicode's rules, for scripts that put no spaces between words.

use unicode_linebreak::{BreakOpportunity, linebreaks};

/// Whether a letter is Chinese or Japanese.
pub fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{2e80}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ffef}')
}

/// The text with newlines put in, so that each line fits the width if it can.
pub fn wrap(text: &str, width: f32, width_of: impl Fn(&str) -> f32) -> String {
    let mut wrapped = String::new();
    let mut line_start = 0;
    let mut piece_start = 0;
    for (end, opportunity) in linebreaks(text) {
        if piece_start > line_start && width_of(text[line_start..end].trim_end()) > width {
            wrapped.push('\n');
            line_start = piece_start;
        }
        wrapped += &text[piece_start..end];
        piece_start = end;
        if opportunity == BreakOpportunity::Mandatory {
            line_start = end;
        }
    }
    wrapped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_line_starts_with_a_stop_or_a_small_kana_or_ends_with_an_opening_bracket() {
        let text = "老人は言った。「ちょっと待って、ボートがない」と。";
        for width in 4..=12 {
            let wrapped = wrap(text, width as f32, |line| line.chars().count() as f32);
            assert_eq!(wrapped.replace('\n', ""), text);
            for line in wrapped.lines() {
                assert!(line.chars().count() <= width, "{wrapped}");
                assert!(
                    !line.starts_with(['。', '、', '」', 'っ', 'ょ', 'ー'])
                        && !line.ends_with('「'),
                    "{wrapped}"
                );
            }
        }
    }
}
