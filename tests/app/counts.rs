//! Counts in writing.

use peg_triangle::notation::{grouped, read_count, shortened};

#[test]
fn counts_are_grouped_and_shortened() {
    for (count, long, short) in [
        (0_u64, "0", "0"),
        (999, "999", "999"),
        (6_816, "6,816", "6,816"),
        (51_452, "51,452", "51k"),
        (999_999, "999,999", "999k"),
        (1_918_789_380, "1,918,789,380", "1.9B"),
        (43_419_942_138, "43,419,942,138", "43B"),
        (u64::MAX, "18,446,744,073,709,551,615", "18Qi"),
    ] {
        assert_eq!((&*grouped(count), &*shortened(count)), (long, short));
        assert_eq!(read_count(long), Some(count));
    }
}

#[test]
fn counts_are_read_as_people_type_them() {
    for text in ["6816", " 6,816 ", "6.816", "6\u{202f}816", "#6816", "No. 6,816", "Solution 6816."]
    {
        assert_eq!(read_count(text), Some(6_816), "{text}");
    }
    for text in ["", "six", "1.5", "-3", ".500", "1e3", "68,16", "18446744073709551616"] {
        assert_eq!(read_count(text), None, "{text}");
    }
}
