//! Accuracy against time, with one panel for each board.

use std::{error::Error, path::Path};

use plotters::{
    coord::Shift,
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};

const FONT: &str = "sans-serif";
/// Told apart with any common kind of colour blindness.
const COLOURS: [RGBColor; 3] = [RGBColor(0, 114, 178), RGBColor(213, 94, 0), RGBColor(0, 120, 90)];

pub struct Panel {
    pub title: String,
    pub series: Vec<Series>,
}

pub struct Series {
    pub name: &'static str,
    /// Whether its points are one player at growing budgets.
    pub is_curve: bool,
    pub points: Vec<Point>,
}

pub struct Point {
    pub label: String,
    pub label_at: Corner,
    pub seconds: f64,
    pub percent: f64,
}

/// Where a label stands from its point.
#[derive(Clone, Copy)]
pub enum Corner {
    AboveRight,
    BelowLeft,
    BelowRight,
}

pub fn write(path: &Path, panels: &[Panel]) -> Result<(), Box<dyn Error>> {
    let page = SVGBackend::new(path, (500 * panels.len() as u32, 440)).into_drawing_area();
    page.fill(&WHITE)?;
    for (place, area) in page.split_evenly((1, panels.len())).iter().enumerate() {
        draw(area, &panels[place], place == 0)?;
    }
    Ok(page.present()?)
}

fn draw(
    area: &DrawingArea<SVGBackend, Shift>,
    panel: &Panel,
    has_legend: bool,
) -> Result<(), Box<dyn Error>> {
    let mut chart = ChartBuilder::on(area)
        .caption(&panel.title, (FONT, 20))
        .margin(14)
        .margin_right(28)
        .x_label_area_size(42)
        .y_label_area_size(54)
        .build_cartesian_2d((1e-8..1e-1).log_scale(), 0.0..106.0)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(BLACK.mix(0.1))
        .label_style((FONT, 15))
        .x_desc("mean time for a move")
        .x_label_formatter(&|&seconds| {
            format!("{:.0?}", std::time::Duration::from_secs_f64(seconds))
        })
        .y_desc("accuracy at depth 3 and up")
        .y_label_formatter(&|percent| format!("{percent:.0}%"))
        .draw()?;

    for (series, colour) in panel.series.iter().zip(COLOURS) {
        let place = |point: &Point| (point.seconds, point.percent);
        if series.is_curve {
            chart.draw_series(LineSeries::new(
                series.points.iter().map(place),
                colour.stroke_width(2),
            ))?;
        }
        let markers = series.points.iter().map(|point| {
            let (offset, anchor) = match point.label_at {
                Corner::AboveRight => ((-2, -17), HPos::Left),
                Corner::BelowLeft => ((-2, 7), HPos::Right),
                Corner::BelowRight => ((3, 7), HPos::Left),
            };
            let style = (FONT, 14).into_font().color(&colour).pos(Pos::new(anchor, VPos::Top));
            EmptyElement::at(place(point))
                + Circle::new((0, 0), 4, colour.filled())
                + Text::new(point.label.clone(), offset, style)
        });
        chart
            .draw_series(markers)?
            .label(series.name)
            .legend(move |(x, y)| Circle::new((x + 12, y), 4, colour.filled()));
    }
    let mut legend = chart.configure_series_labels();
    legend.position(SeriesLabelPosition::LowerRight).label_font((FONT, 15));
    if has_legend { Ok(legend.draw()?) } else { Ok(()) }
}
