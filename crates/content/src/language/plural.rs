//! The `Plural-Forms` of a PO file: a C expression that picks a text's form from a number `n`.

pub const ENGLISH: &str = "nplurals=2; plural=(n != 1);";
/// Arabic's is about 100. The limit also bounds how deep the parser recurses.
const MAX_LENGTH: usize = 500;

/// The operators, from the loosest binding to the tightest.
const LEVELS: [&[&str]; 6] = [
    &["||"],
    &["&&"],
    &["==", "!="],
    &["<=", ">=", "<", ">"],
    &["+", "-"],
    &["*", "/", "%"],
];

#[derive(Debug)]
pub struct PluralRule {
    pub forms: usize,
    /// It has no spaces.
    expression: String,
}

impl PluralRule {
    pub fn parse(header: &str) -> Option<Self> {
        let header = String::from_iter(header.split_whitespace());
        let value = |key| header.split(';').find_map(|part| part.strip_prefix(key));
        let rule = Self {
            forms: value("nplurals=")?.parse().ok()?,
            expression: value("plural=")
                .filter(|text| text.len() <= MAX_LENGTH)?
                .into(),
        };
        let has_a_form = |count| {
            rule.evaluate(count)
                .is_some_and(|form| form < rule.forms as u64)
        };
        (0..=200).all(has_a_form).then_some(rule)
    }

    pub fn form_of(&self, count: u64) -> usize {
        self.evaluate(count).unwrap_or(0) as usize
    }

    fn evaluate(&self, n: u64) -> Option<u64> {
        let mut evaluator = Evaluator {
            rest: &self.expression,
            n,
        };
        evaluator.choice().filter(|_| evaluator.rest.is_empty())
    }
}

struct Evaluator<'a> {
    rest: &'a str,
    n: u64,
}

impl Evaluator<'_> {
    fn skip(&mut self, token: &str) -> bool {
        self.rest
            .strip_prefix(token)
            .inspect(|rest| self.rest = rest)
            .is_some()
    }

    fn choice(&mut self) -> Option<u64> {
        let condition = self.operation(0)?;
        if !self.skip("?") {
            return Some(condition);
        }
        let when_true = self.choice().filter(|_| self.skip(":"))?;
        let when_false = self.choice()?;
        Some(if condition != 0 {
            when_true
        } else {
            when_false
        })
    }

    fn operation(&mut self, level: usize) -> Option<u64> {
        let Some(operators) = LEVELS.get(level) else {
            return self.operand();
        };
        let mut left = self.operation(level + 1)?;
        while let Some(&operator) = operators.iter().find(|operator| self.skip(operator)) {
            let right = self.operation(level + 1)?;
            left = match operator {
                "||" => (left != 0 || right != 0).into(),
                "&&" => (left != 0 && right != 0).into(),
                "==" => (left == right).into(),
                "!=" => (left != right).into(),
                "<=" => (left <= right).into(),
                ">=" => (left >= right).into(),
                "<" => (left < right).into(),
                ">" => (left > right).into(),
                "+" => left.wrapping_add(right),
                "-" => left.wrapping_sub(right),
                "*" => left.wrapping_mul(right),
                "/" => left.checked_div(right)?,
                _ => left.checked_rem(right)?,
            };
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<u64> {
        if self.skip("n") {
            Some(self.n)
        } else if self.skip("!") {
            Some((self.operand()? == 0).into())
        } else if self.skip("(") {
            self.choice().filter(|_| self.skip(")"))
        } else {
            let length = self.rest.bytes().take_while(u8::is_ascii_digit).count();
            let (digits, rest) = self.rest.split_at(length);
            self.rest = rest;
            digits.parse().ok()
        }
    }
}
