//! CEL's operators and functions, on known values. An absent value (`null`) compares as false.

use std::cmp::Ordering;

use crate::bundle::{Bundle, Health, selects, tolerates};
use crate::evidence::number::Number;
use crate::evidence::time::Stamp;
use crate::evidence::truth::Truth;
use crate::evidence::value::Value;
use crate::signature::{Function, Version};

pub(super) fn apply(function: Function, [a, b, c]: [&Value; 3], bundle: &Bundle) -> Value {
    use Function as F;
    let compare = |test: fn(Ordering) -> bool| Value::Bool(order(a, b).is_some_and(test));
    let arithmetic = |operate: fn(Number, Number) -> Option<Number>| {
        number(
            a.as_number()
                .zip(b.as_number())
                .and_then(|(a, b)| operate(a, b)),
        )
    };
    let texts = a.as_text().zip(b.as_text());
    let test_texts =
        |test: fn(&str, &str) -> bool| Value::Bool(texts.is_some_and(|(a, b)| test(a, b)));
    let of_text = |change: &dyn Fn(&str) -> String| {
        a.as_text()
            .map_or(Value::Null, |text| change(text).as_str().into())
    };
    let time = |value: &Value| Stamp::parse(value.as_text()?);
    let seconds = |seconds: Option<i64>| seconds.map_or(Value::Unknown, Value::from);
    match function {
        F::Less => compare(Ordering::is_lt),
        F::LessOrEqual => compare(Ordering::is_le),
        F::Greater => compare(Ordering::is_gt),
        F::GreaterOrEqual => compare(Ordering::is_ge),
        F::Add => match (a, b) {
            (Value::List(_), _) | (_, Value::List(_)) => {
                a.items().iter().chain(b.items()).cloned().collect()
            }
            (Value::Text(_), other) | (other, Value::Text(_)) if other.is_present() => {
                format!("{a}{b}").as_str().into()
            }
            _ => arithmetic(Number::plus),
        },
        F::Subtract => arithmetic(|a, b| a.plus(b.negated()?)),
        F::Multiply => arithmetic(Number::times),
        F::Divide => arithmetic(Number::divided_by),
        F::Remainder => arithmetic(Number::remainder),
        F::Negate => number(a.as_number().and_then(Number::negated)),
        F::Has => Value::Bool(a.is_present()),
        F::Size => {
            let parts = a.items().len() + a.entries().len();
            Value::from(a.as_text().map_or(parts, |text| text.chars().count()) as i64)
        }
        F::Int => number(numeric(a).and_then(Number::truncated).map(Number::Int)),
        F::Double => number(numeric(a).map(|number| Number::Double(number.to_f64()))),
        F::String if a.is_present() => a.to_string().as_str().into(),
        F::String => Value::Null,
        F::Contains => test_texts(|text, part| text.contains(part)),
        F::StartsWith => test_texts(|text, part| text.starts_with(part)),
        F::EndsWith => test_texts(|text, part| text.ends_with(part)),
        F::Split => {
            let parts = texts
                .into_iter()
                .flat_map(|(text, separator)| text.split(separator));
            parts.map(Value::from).collect()
        }
        F::Join => {
            let parts: Vec<_> = a.items().iter().map(Value::to_string).collect();
            parts.join(&b.to_string()).as_str().into()
        }
        F::Replace => of_text(&|text| text.replace(&b.to_string(), &c.to_string())),
        F::Trim => of_text(&|text| text.trim().to_owned()),
        F::LowerAscii => of_text(&str::to_ascii_lowercase),
        F::Sum if a.items().contains(&Value::Unknown) => Value::Unknown,
        F::Sum => {
            let mut numbers = a.items().iter().filter_map(Value::as_number);
            number(numbers.try_fold(Number::Int(0), Number::plus))
        }
        // YAML makes a number of `cpu: 0.5`.
        F::Quantity => number(match a {
            Value::Text(text) => Number::quantity(text),
            other => Number::quantity(&other.to_string()),
        }),
        F::Age if !a.is_present() => Value::Null,
        F::Age => seconds(bundle.clock.age(time(a))),
        F::Seconds => seconds(time(a).and_then(|from| from.age(Some(time(b)?)))),
        F::Older => {
            let [a, b] = [a, b].map(|value| Version::parse(&value.to_string()));
            Truth::from(a.zip(b).map(|(a, b)| a.compare(&b).is_lt())).into()
        }
        F::Selects => selects(a, b).into(),
        F::NearestService => texts
            .and_then(|(host, namespace)| bundle.nearest_service(host, namespace))
            .map_or(Value::Null, Value::from),
        F::Tolerates => tolerates(a, b).into(),
        F::Healthy => match bundle.health(bundle.entity_of(a)) {
            Health::Healthy => Value::Bool(true),
            Health::Unhealthy => Value::Bool(false),
            _ => Value::Unknown,
        },
        F::And
        | F::Or
        | F::Not
        | F::If
        | F::Default
        | F::Equal
        | F::NotEqual
        | F::In
        | F::Index => {
            unreachable!("these need their arguments unevaluated")
        }
    }
}

fn number(number: Option<Number>) -> Value {
    number.map_or(Value::Null, Value::Number)
}

fn numeric(value: &Value) -> Option<Number> {
    value
        .as_number()
        .or_else(|| Number::parse(value.as_text()?.trim()))
}

fn order(a: &Value, b: &Value) -> Option<Ordering> {
    match (a, b) {
        (Value::Text(a), Value::Text(b)) => Some(a.cmp(b)),
        _ => Some(a.as_number()?.cmp(&b.as_number()?)),
    }
}
