#[repr(C)]
pub struct Picture {
    number: u16,
    heat: [u8; 320 * 240],
}

pub struct Sensor {
    latest: *const Picture,
}

impl Sensor {
    /// # Safety
    /// The hardware has to keep a picture at this address.
    pub unsafe fn at(address: usize) -> Sensor {
        Sensor { latest: address as *const Picture }
    }

    pub fn hottest(&self) -> u8 {
        let picture = unsafe { self.latest.read_volatile() };
        picture.heat.iter().copied().max().unwrap_or(0)
    }
}
