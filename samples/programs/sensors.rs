// Trait objects and boxes.
trait Sensor {
    fn read(&self, time: u8) -> f64;
}

struct Constant(f64);
struct Falling {
    start: i32,
}

impl Sensor for Constant {
    fn read(&self, _: u8) -> f64 {
        self.0
    }
}

impl Sensor for Falling {
    fn read(&self, time: u8) -> f64 {
        f64::from(self.start.wrapping_sub(i32::from(time))) * 0.5
    }
}

fn main() {
    let sensors: Vec<Box<dyn Sensor>> = vec![Box::new(Constant(2.5)), Box::new(Falling { start: 3 })];
    for sensor in std::hint::black_box(&sensors) {
        let readings: Vec<String> = (0..6).map(|time| format!("{:.1}", sensor.read(time))).collect();
        println!("{}", readings.join(" "));
    }
}
