//! A driver for a thermal camera, whose pictures the hardware writes to memory.

pub mod palette;
pub mod sensor;

pub fn describe_hottest(sensor: &sensor::Sensor) -> String {
    let heat = sensor.hottest();
    format!("{} shows as {:?}", heat, palette::colour(heat))
}
