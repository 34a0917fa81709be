//! The README's chart: each player's mean move and its worst, on a logarithmic scale.

use std::error::Error;

use plotters::{
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};

const FONT: &str = "sans-serif";
const KINDS: [(&str, RGBColor); 2] =
    [("mean", RGBColor(150, 190, 220)), ("worst", RGBColor(0, 90, 150))];

/// Each row is a name, and the mean and the worst in nanoseconds.
pub fn write(path: &str, rows: &[(&str, [f64; 2])]) -> Result<(), Box<dyn Error>> {
    let page = SVGBackend::new(path, (760, 250)).into_drawing_area();
    page.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&page)
        .caption("Time for a perfect move on 3×3", (FONT, 22))
        .margin(12)
        .margin_left(160)
        .x_label_area_size(44)
        .build_cartesian_2d((1.0..9e7).log_scale(), -(rows.len() as f64)..0.0)?;
    chart
        .configure_mesh()
        .disable_y_mesh()
        .max_light_lines(0)
        .bold_line_style(BLACK.mix(0.1))
        .label_style((FONT, 16))
        .x_label_formatter(&|&time| words(time))
        .x_desc("each step is ten times as long")
        .draw()?;
    let style = |side| TextStyle::from((FONT, 18)).pos(Pos::new(side, VPos::Center));
    for (row, (name, times)) in rows.iter().enumerate() {
        let middle = -0.5 - row as f64;
        let (x, y) = chart.backend_coord(&(1.0, middle));
        page.draw_text(name, &style(HPos::Right), (x - 10, y))?;
        for ((&time, (kind, colour)), top) in times.iter().zip(KINDS).zip([middle + 0.38, middle]) {
            chart
                .draw_series([Rectangle::new([(1.0, top), (time, top - 0.38)], colour.filled())])?;
            let (x, y) = chart.backend_coord(&(time, top - 0.19));
            page.draw_text(&format!("{kind} {}", words(time)), &style(HPos::Left), (x + 6, y))?;
        }
    }
    Ok(page.present()?)
}

/// To two figures.
fn words(nanoseconds: f64) -> String {
    let (value, unit) = match nanoseconds {
        ..1e3 => (nanoseconds, "ns"),
        ..1e6 => (nanoseconds / 1e3, "µs"),
        _ => (nanoseconds / 1e6, "ms"),
    };
    let decimals = usize::from(value < 10.0 && value.fract() > 0.0);
    format!("{value:.decimals$} {unit}")
}
