//! The verbs of a drawing. `POINTS` are joined smoothly, except at those followed by `!`.
//!
//! | Shapes | |
//! |---|---|
//! | `poly COLOUR POINTS`, `blob COLOUR POINTS` | Filled, with straight sides or smooth. |
//! | `box COLOUR LEFT,TOP WIDTH,HEIGHT`, `oval COLOUR X,Y RX,RY` | |
//! | `line COLOUR POINTS`, `dots COLOUR POINTS` | One pixel wide at any scale. |
//! | `limb COLOUR FIRST LAST POINTS` | A round stroke, tapering between two radii. |
//! | `wash X,Y X,Y COLOURS` | A gradient over everything. |
//!
//! | Finishes, on what is painted so far | |
//! |---|---|
//! | `outline COLOUR`, `rim COLOUR DX,DY` | An edge all round, or on the side towards a light. |
//! | `glow COLOUR PERCENT X,Y RX,RY` | A pool of light or shade. |
//! | `mist COLOUR PERCENT SEED WIDTH,HEIGHT` | Cloudy patches of about that size. |
//! | `rough REACH SIZE`, `ripple REACH SPACING` | Ragged edges; rows that waver with time. |
//!
//! | Groups, of the lines under them | |
//! |---|---|
//! | `move X,Y [DEGREES [SCALE [HEIGHT_SCALE]]]` | Turns clockwise. A negative `SCALE` flips left and right. |
//! | `use PART [X,Y …]` | Draws a part, moved in the same way, as a layer. |
//! | `layer` | Drawn apart, so that finishes and coats keep to it. |
//! | `coat [PERCENT]` | A layer that shows only over paint, and may be thin. |
//! | `repeat COUNT DX,DY [LAG]` | In a row, each later in time than the last. |
//! | `scatter SEED COUNT LEFT,TOP WIDTH,HEIGHT [SMALLEST]` | At random places, scales and times. |
//! | `during FROM TO`, `pace TIMES [LAG]` | Only for part of the clip; several times in it. |

use std::f32::consts::TAU;

use anyhow::{Context, Result, bail};
use archipelago_tools::{
    brush::{Brush, Point, reach, when},
    chance::{Dice, noise},
    palette::Colour,
    picture::Picture,
};

use crate::{
    finish::{banded, gradient, rim, tint, warp},
    shape::{Knot, fill, spline, stroke, trace},
    source::{Arguments, Drawings, Step},
};

/// Where and when steps are drawn.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    drawings: &'a Drawings,
    time: f32,
    origin: Point,
    across: Point,
    down: Point,
}

impl<'a> Pen<'a> {
    pub fn new(drawings: &'a Drawings, (left, top): Point, time: f32) -> Self {
        Self {
            drawings,
            time,
            origin: (-left, -top),
            across: (1., 0.),
            down: (0., 1.),
        }
    }

    pub fn draw(self, steps: &[Step], picture: &mut Picture) -> Result<()> {
        steps.iter().try_for_each(|step| {
            let arguments = &mut self.drawings.arguments(step, self.time);
            match step.verb.as_str() {
                verb @ ("poly" | "blob" | "box" | "oval" | "line" | "dots" | "limb") => {
                    self.shape(verb, arguments, picture)
                }
                verb @ ("wash" | "outline" | "rim" | "glow" | "mist" | "rough" | "ripple") => {
                    self.finish(verb, arguments, picture)
                }
                _ => self.group(step, arguments, picture),
            }
            .with_context(|| step.place.clone())
        })
    }

    fn shape(self, verb: &str, arguments: &mut Arguments, picture: &mut Picture) -> Result<()> {
        let colour = arguments.colour()?;
        let corners = match verb {
            "box" => {
                let [x, y, width, height] = arguments.numbers()?;
                [
                    (x, y),
                    (x + width, y),
                    (x + width, y + height),
                    (x, y + height),
                ]
                .map(|at| self.place(at))
                .into()
            }
            "oval" => {
                let [x, y, rx, ry] = arguments.numbers()?;
                let turns = (0..48u8).map(|step| (f32::from(step) / 48. * TAU).sin_cos());
                turns
                    .map(|(sin, cos)| self.place((x + rx * cos, y + ry * sin)))
                    .collect()
            }
            "poly" => self.knots(arguments)?.iter().map(|knot| knot.at).collect(),
            "blob" => trace(&spline(&self.knots(arguments)?, true), 8),
            _ => return self.marks(verb, colour, arguments, picture),
        };
        fill(picture, &corners, colour);
        Ok(())
    }

    fn marks(
        self,
        verb: &str,
        colour: Colour,
        arguments: &mut Arguments,
        picture: &mut Picture,
    ) -> Result<()> {
        match verb {
            "limb" => {
                let radii = arguments
                    .numbers()?
                    .map(|radius| radius * self.scale().0)
                    .into();
                stroke(
                    picture,
                    &trace(&spline(&self.knots(arguments)?, false), 128),
                    radii,
                    colour,
                );
            }
            "line" => spline(&self.knots(arguments)?, false)
                .iter()
                .for_each(|span| picture.line(span, colour)),
            _ => self
                .knots(arguments)?
                .iter()
                .for_each(|knot| picture.dot(knot.at, colour)),
        }
        Ok(())
    }

    fn finish(self, verb: &str, arguments: &mut Arguments, picture: &mut Picture) -> Result<()> {
        match verb {
            "wash" => {
                let (from, to) = (
                    self.place(arguments.numbers()?.into()),
                    self.place(arguments.numbers()?.into()),
                );
                let (stops, dx, dy) = (
                    arguments.rest(Arguments::colour)?,
                    to.0 - from.0,
                    to.1 - from.1,
                );
                let level =
                    |x: f32, y: f32| ((x - from.0) * dx + (y - from.1) * dy) / (dx * dx + dy * dy);
                picture.paint(|x, y| Some(gradient(&stops, level(x, y), (x, y))));
            }
            "outline" => *picture = picture.outlined(arguments.colour()?),
            "rim" => rim(picture, arguments.colour()?, arguments.numbers()?.into()),
            "glow" => {
                let (colour, [percent, x, y, rx, ry]) = (arguments.colour()?, arguments.numbers()?);
                let (centre, radii) = (
                    self.place((x, y)),
                    (rx * self.scale().0, ry * self.scale().1),
                );
                let level = |at| (1. - reach(at, centre, radii)).max(0.).powf(1.5);
                tint(picture, |at| {
                    (colour, percent * banded(level(at), percent / 8., at))
                });
            }
            "mist" => {
                let (colour, [percent, seed, width, height]) =
                    (arguments.colour()?, arguments.numbers()?);
                let octave =
                    |(x, y): Point, k: f32| noise(seed as u32, x / width * k, y / height * k) / k;
                let level = |at| (octave(at, 1.) + octave(at, 2.3) + octave(at, 5.1)).clamp(0., 1.);
                tint(picture, |at| (colour, percent * banded(level(at), 4., at)));
            }
            "rough" => {
                let [reach, size] = arguments.numbers()?;
                let shift = |seed, x: f32, y: f32| reach * noise(seed, x / size, y / size);
                warp(picture, |x, y| (shift(1, x, y), shift(2, x, y)));
            }
            _ => {
                let [reach, spacing] = arguments.numbers()?;
                warp(picture, |_, y| {
                    (reach * ((y / spacing - self.time) * TAU).sin(), 0.)
                });
            }
        }
        Ok(())
    }

    fn group(self, step: &Step, arguments: &mut Arguments, picture: &mut Picture) -> Result<()> {
        let inside = &step.inside;
        match step.verb.as_str() {
            "move" => self.moved(arguments)?.draw(inside, picture)?,
            "use" => {
                let part = self
                    .drawings
                    .parts
                    .get(arguments.word()?)
                    .context("no such part")?;
                picture.stamp(&self.moved(arguments)?.layer(part, picture)?, 0, 0);
            }
            "layer" => picture.stamp(&self.layer(inside, picture)?, 0, 0),
            "coat" => {
                let (percent, coat) = (arguments.number_or(100.)?, self.layer(inside, picture)?);
                tint(picture, |(x, y)| {
                    (
                        coat.get(x as i32, y as i32),
                        when(coat.is_painted(x as i32, y as i32), percent),
                    )
                });
            }
            "repeat" => {
                let ([count, dx, dy], lag) = (arguments.numbers()?, arguments.number_or(0.)?);
                for i in (0..count as u16).map(f32::from) {
                    self.at((dx * i, dy * i), 0., (1., 1.))
                        .paced(1., lag * i)
                        .draw(inside, picture)?;
                }
            }
            "scatter" => {
                let [seed, count, left, top, width, height] = arguments.numbers()?;
                let (smallest, mut dice) = (arguments.number_or(1.)?, Dice::new(seed as u32));
                for _ in 0..count as u16 {
                    let at = (
                        dice.between(left, left + width).floor(),
                        dice.between(top, top + height).floor(),
                    );
                    let (scale, lag) = (dice.between(smallest, 1.), dice.between(0., 1.));
                    self.at(at, 0., (scale, scale))
                        .paced(1., lag)
                        .draw(inside, picture)?;
                }
            }
            "during" => {
                if (arguments.number()?..=arguments.number()?).contains(&self.time) {
                    self.draw(inside, picture)?;
                }
            }
            "pace" => self
                .paced(arguments.number()?, arguments.number_or(0.)?)
                .draw(inside, picture)?,
            verb => bail!("no verb `{verb}`"),
        }
        Ok(())
    }

    fn layer(self, steps: &[Step], over: &Picture) -> Result<Picture> {
        let mut layer = Picture::new(over.width(), over.height());
        self.draw(steps, &mut layer)?;
        Ok(layer)
    }

    fn moved(self, arguments: &mut Arguments) -> Result<Self> {
        let at = (arguments.number_or(0.)?, arguments.number_or(0.)?);
        let (degrees, scale) = (arguments.number_or(0.)?, arguments.number_or(1.)?);
        Ok(self.at(at, degrees, (scale, arguments.number_or(scale.abs())?)))
    }

    fn at(self, at: Point, degrees: f32, (wide, high): Point) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let (across, down) = (
            self.turn((cos * wide, sin * wide)),
            self.turn((-sin * high, cos * high)),
        );
        Self {
            origin: self.place(at),
            across,
            down,
            ..self
        }
    }

    fn paced(self, times: f32, lag: f32) -> Self {
        Self {
            time: (self.time * times - lag).rem_euclid(1.),
            ..self
        }
    }

    fn turn(self, (x, y): Point) -> Point {
        (
            self.across.0 * x + self.down.0 * y,
            self.across.1 * x + self.down.1 * y,
        )
    }

    fn place(self, at: Point) -> Point {
        let (x, y) = self.turn(at);
        (self.origin.0 + x, self.origin.1 + y)
    }

    fn scale(self) -> Point {
        (
            self.across.0.hypot(self.across.1),
            self.down.0.hypot(self.down.1),
        )
    }

    fn knots(self, arguments: &mut Arguments) -> Result<Vec<Knot>> {
        let knots = arguments.rest(Arguments::knot)?;
        Ok(knots
            .into_iter()
            .map(|knot| Knot {
                at: self.place(knot.at),
                ..knot
            })
            .collect())
    }
}
