//! CEL's integers and doubles, and Kubernetes' quantities, which are exact.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

const NANOS: i128 = 1_000_000_000;

/// Numbers of different types compare by their value. None is infinite or NaN after arithmetic.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Number {
    Int(i64),
    Double(f64),
    /// In two parts, since one `i128` would make every value of every object larger.
    Quantity {
        units: i64,
        nanos: i32,
    },
}

impl Number {
    pub fn parse(text: &str) -> Option<Self> {
        let double = || Self::double(text.parse().ok()?);
        text.parse().ok().map(Self::Int).or_else(double)
    }

    /// `500m`, `4Gi`, `1e3`. As in Kubernetes, what is finer than a nano-unit rounds up.
    pub fn quantity(text: &str) -> Option<Self> {
        let is_digit = |c: char| c.is_ascii_digit() || "+-.".contains(c);
        let (digits, unit) = text.split_at(text.find(|c| !is_digit(c)).unwrap_or(text.len()));
        let power = |prefix: &str| {
            let at = ["k", "M", "G", "T", "P", "E"]
                .iter()
                .position(|each| *each == prefix);
            at.or((prefix == "K").then_some(0)).map(|at| at as u32 + 1)
        };
        let (factor, exponent): (i128, i32) = match (unit, unit.strip_suffix('i')) {
            (_, Some(prefix)) => (1024_i128.pow(power(prefix)?), 0),
            ("", _) => (1, 0),
            ("m", _) => (1, -3),
            ("u", _) => (1, -6),
            ("n", _) => (1, -9),
            _ if let Some(power) = power(unit) => (1, 3 * power as i32),
            _ => (1, unit.strip_prefix(['e', 'E'])?.parse::<i8>().ok()?.into()),
        };
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let mantissa: i128 = match fraction {
            "" => whole.parse().ok()?,
            _ => [whole, fraction].concat().parse().ok()?,
        };
        let mantissa = mantissa.checked_mul(factor)?;
        let shift = exponent + 9 - i32::try_from(fraction.len()).ok()?;
        let scale = 10_i128.checked_pow(shift.unsigned_abs())?;
        Self::of_nanos(if shift < 0 {
            mantissa / scale + (mantissa % scale).signum()
        } else {
            mantissa.checked_mul(scale)?
        })
    }

    fn double(number: f64) -> Option<Self> {
        number.is_finite().then_some(Self::Double(number))
    }

    fn of_nanos(nanos: i128) -> Option<Self> {
        Some(Self::Quantity {
            units: i64::try_from(nanos / NANOS).ok()?,
            nanos: (nanos % NANOS) as i32,
        })
    }

    fn nanos(self) -> i128 {
        let (units, nanos) = match self {
            Self::Int(units) => (units.into(), 0),
            Self::Double(number) => (number as i128, (number.fract() * 1e9).round() as i128),
            Self::Quantity { units, nanos } => (units.into(), nanos.into()),
        };
        units.saturating_mul(NANOS).saturating_add(nanos)
    }

    pub fn to_f64(self) -> f64 {
        match self {
            Self::Int(number) => number as f64,
            Self::Double(number) => number,
            Self::Quantity { units, nanos } => units as f64 + f64::from(nanos) / 1e9,
        }
    }

    pub fn truncated(self) -> Option<i64> {
        i64::try_from(self.nanos() / NANOS).ok()
    }

    // Each of these gives `None` where CEL has an error: on overflow, or a division by zero.

    pub fn plus(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => a.checked_add(b).map(Self::Int),
            (Self::Quantity { .. }, _) | (_, Self::Quantity { .. }) => {
                Self::of_nanos(self.nanos().checked_add(other.nanos())?)
            }
            _ => Self::double(self.to_f64() + other.to_f64()),
        }
    }

    pub fn negated(self) -> Option<Self> {
        self.times(Self::Int(-1))
    }

    pub fn times(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => a.checked_mul(b).map(Self::Int),
            (quantity @ Self::Quantity { .. }, Self::Int(times))
            | (Self::Int(times), quantity @ Self::Quantity { .. }) => {
                Self::of_nanos(quantity.nanos().checked_mul(times.into())?)
            }
            _ => Self::double(self.to_f64() * other.to_f64()),
        }
    }

    pub fn divided_by(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => a.checked_div(b).map(Self::Int),
            _ => Self::double(self.to_f64() / other.to_f64()),
        }
    }

    pub fn remainder(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => a.checked_rem(b).map(Self::Int),
            _ => Self::double(self.to_f64() % other.to_f64()),
        }
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => a.cmp(b),
            (Self::Double(a), Self::Double(b)) => a.partial_cmp(b).unwrap_or(a.total_cmp(b)),
            _ => self.nanos().cmp(&other.nanos()),
        }
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Number {}

impl Hash for Number {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.nanos().hash(state);
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Int(units) | Self::Quantity { units, nanos: 0 } => units.fmt(f),
            Self::Double(number) => number.fmt(f),
            Self::Quantity { units, nanos } => {
                let sign = if nanos < 0 { "-" } else { "" };
                let fraction = format!("{:09}", nanos.unsigned_abs());
                write!(
                    f,
                    "{sign}{}.{}",
                    units.unsigned_abs(),
                    fraction.trim_end_matches('0')
                )
            }
        }
    }
}
