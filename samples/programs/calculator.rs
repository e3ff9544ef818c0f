// Parsing, `Result` and a stack.
fn evaluate(text: &str) -> Result<i64, String> {
    let mut stack: Vec<i64> = Vec::new();
    for word in text.split(' ') {
        if let Ok(number) = word.parse() {
            stack.push(number);
            continue;
        }
        let (b, a) = (stack.pop().ok_or("empty")?, stack.pop().ok_or("empty")?);
        stack.push(match word {
            "+" => a.wrapping_add(b),
            "/" => a.checked_div(b).ok_or("division by zero")?,
            _ => return Err(format!("unknown word {word}")),
        });
    }
    stack.pop().ok_or_else(|| "empty".to_string())
}

fn main() {
    for text in ["1 2 +", "-84 2 /", "1 0 /", "3 4 ?"] {
        println!("{text} = {:?}", evaluate(std::hint::black_box(text)));
    }
}
