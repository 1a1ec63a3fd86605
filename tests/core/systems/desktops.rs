use obverse_store::Placement;
use obverse_table::{Desktop, Monitor, ReportedMonitor, Units, WindowStep};

fn report(name: &str, corner: [i32; 2], size: [u32; 2], scale: f64) -> ReportedMonitor {
    ReportedMonitor { name: name.into(), corner, size, scale }
}

/// A MacBook of 1440 by 900 points.
fn retina(corner: [i32; 2]) -> ReportedMonitor {
    report("laptop", corner, [2880, 1800], 2.0)
}

fn projector(corner: [i32; 2]) -> ReportedMonitor {
    report("projector", corner, [1920, 1080], 1.0)
}

fn windows_laptop(corner: [i32; 2]) -> ReportedMonitor {
    report("laptop", corner, [2560, 1440], 1.5)
}

/// The units, the laptop and the projector as Tauri reports them.
fn extended() -> Vec<(Units, ReportedMonitor, ReportedMonitor)> {
    vec![
        (Units::Points, retina([0, 0]), projector([1440, 0])),
        (Units::Points, retina([0, 0]), projector([-1920, 0])),
        (Units::Points, retina([0, 0]), projector([-240, -1080])),
        (Units::Points, retina([0, 0]), projector([0, 900])),
        // The projector is the main display.
        (Units::Points, retina([3840, 0]), projector([0, 0])),
        (Units::Points, retina([-2880, 0]), projector([0, 0])),
        (Units::Pixels, windows_laptop([0, 0]), projector([2560, 0])),
        (Units::Pixels, windows_laptop([0, 0]), projector([-1920, 0])),
        (Units::Pixels, windows_laptop([1920, 0]), projector([0, 0])),
    ]
}

#[test]
fn a_projector_of_another_scale_is_offered_on_any_side_of_the_laptop() {
    for (units, laptop, projector) in extended() {
        let desktop = Desktop::new(units, vec![laptop.clone(), projector.clone()]);
        let (all, own) = (desktop.monitors(), desktop.find(&laptop).unwrap());
        assert!(!all.mirror(own), "{desktop:?}");
        let offered = all.projector(own, None).unwrap();
        assert_eq!(Some(offered), desktop.find(&projector));
        assert_eq!([offered.x, offered.y], projector.corner);
        assert_eq!(desktop.size_in_pixels(offered), projector.size);
        assert_eq!(desktop.size_in_pixels(own), laptop.size);
        assert_eq!(desktop.corner_in_pixels(own), laptop.corner);
    }
}

#[test]
fn a_retina_television_beside_a_retina_laptop_is_reached_in_points() {
    let television = report("tv", [2880, 0], [3840, 2160], 2.0);
    let desktop = Desktop::new(Units::Points, vec![retina([0, 0]), television.clone()]);
    let found = desktop.find(&television).unwrap();
    assert_eq!((found.x, found.width), (1440, 1920));
}

#[test]
fn a_true_mirror_is_warned_of_and_never_offered() {
    for (units, laptop, copy) in [
        // macOS gives a mirror the laptop's points, and tao then finds no scale for it.
        (Units::Points, retina([0, 0]), report("projector", [0, 0], [1440, 900], 1.0)),
        (Units::Points, report("laptop", [0, 0], [1280, 800], 1.0), projector([0, 0])),
        (Units::Pixels, windows_laptop([0, 0]), projector([0, 0])),
    ] {
        let desktop = Desktop::new(units, vec![copy, laptop.clone()]);
        let own = desktop.find(&laptop).unwrap();
        assert_eq!(own.name, "laptop");
        assert!(desktop.monitors().mirror(own));
        assert_eq!(desktop.monitors().projector(own, Some("projector")), None);
    }
}

/// A window as each system treats it: it keeps its size in points when its monitor's scale changes.
struct Window<'a> {
    desktop: &'a Desktop,
    reports: &'a [ReportedMonitor],
    units: Units,
    corner: [i32; 2],
    points: [f64; 2],
}

impl Window<'_> {
    fn on(&self) -> (&Monitor, f64) {
        let mut all = self.reports.iter().map(|it| (self.desktop.find(it).unwrap(), it.scale));
        let [x, y] = self.corner;
        let holds = |m: &Monitor| {
            (m.x..m.x + m.width as i32).contains(&x) && (m.y..m.y + m.height as i32).contains(&y)
        };
        all.find(|(monitor, _)| holds(monitor)).unwrap()
    }

    fn take(&mut self, step: WindowStep) {
        let units_per_point = if self.units == Units::Pixels { self.on().1 } else { 1.0 };
        match step {
            WindowStep::Move(to) => self.corner = to,
            WindowStep::Resize(to) => self.points = to.map(|n| f64::from(n) / units_per_point),
        }
    }

    /// What the app would remember, from what Tauri would report.
    fn placement(&self) -> Placement {
        let (monitor, scale) = self.on();
        let pixels_per_unit = if self.units == Units::Pixels { 1.0 } else { scale };
        let corner = self.corner.map(|n| (f64::from(n) * pixels_per_unit) as i32);
        self.desktop.placement(monitor, corner, self.points.map(|n| (n * scale).round() as u32))
    }
}

/// Where the window ends up, having been created on the main monitor.
fn restored(units: Units, reports: &[ReportedMonitor], place: &Placement) -> Placement {
    let desktop = &Desktop::new(units, reports.into());
    let mut window = Window { desktop, reports, units, corner: [0, 0], points: [1280.0, 800.0] };
    let monitor = desktop.monitors().for_gm_window(&[Some(&place.monitor)], None).unwrap();
    desktop.steps_to(monitor, place).into_iter().for_each(|step| window.take(step));
    window.placement()
}

fn place(monitor: &str, [width, height]: [u32; 2]) -> Placement {
    Placement { monitor: monitor.into(), x: 120, y: 60, width, height, maximised: false }
}

#[test]
fn the_gms_window_comes_back_to_the_same_place_and_size_on_either_monitor() {
    for (units, laptop, projector) in extended() {
        for place in [place("laptop", [2200, 1320]), place("projector", [1100, 700])] {
            let reports = [laptop.clone(), projector.clone()];
            assert_eq!(restored(units, &reports, &place), place, "{reports:?}");
        }
    }
}

#[test]
fn a_window_from_a_monitor_that_has_gone_is_not_too_small_for_a_finer_one() {
    let was = place("gone", [1100, 700]);
    assert_eq!(restored(Units::Points, &[retina([0, 0])], &was), place("laptop", [2048, 1280]));
    assert_eq!(
        restored(Units::Pixels, &[windows_laptop([0, 0])], &was),
        place("laptop", [1536, 960])
    );
}
