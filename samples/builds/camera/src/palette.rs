const STOPS: [(u8, [u8; 3]); 3] = [(0, [0, 0, 96]), (128, [224, 64, 0]), (224, [255, 255, 192])];

pub fn colour(heat: u8) -> [u8; 3] {
    STOPS.iter().rev().find(|(least, _)| heat >= *least).map_or([0; 3], |stop| stop.1)
}
