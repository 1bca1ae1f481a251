#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "judge/source/language.hpp"

namespace waygrid::detail {
namespace {

// The compiler infers each argument's type from the function's own.
constexpr std::string_view kRustDriver = R"(#![allow(dead_code)]
mod solution;

pub type Numbers = std::vec::IntoIter<i64>;

pub trait Wire {
    fn read(numbers: &mut Numbers) -> Self;
    fn write(&self, out: &mut Vec<i64>);
}

macro_rules! one_number {
    ($($kind:ty => $from:expr),*) => {$(
        impl Wire for $kind {
            fn read(numbers: &mut Numbers) -> Self { $from(numbers.next().unwrap()) }
            fn write(&self, out: &mut Vec<i64>) { out.push(*self as i64) }
        }
    )*};
}
one_number!(i64 => |n| n, i32 => |n| n as i32, u8 => |n| n as u8, bool => |n| n != 0,
            char => |n| n as u8 as char);

impl<T: Wire> Wire for Vec<T> {
    fn read(numbers: &mut Numbers) -> Self {
        (0..numbers.next().unwrap()).map(|_| T::read(numbers)).collect()
    }
    fn write(&self, out: &mut Vec<i64>) {
        out.push(self.len() as i64);
        self.iter().for_each(|element| element.write(out));
    }
}

impl Wire for String {
    fn read(numbers: &mut Numbers) -> Self { String::from_utf8(Wire::read(numbers)).unwrap() }
    fn write(&self, out: &mut Vec<i64>) { self.as_bytes().to_vec().write(out) }
}

fn main() {
    let mut text = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut text).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut numbers = numbers.into_iter();
    for _ in 0..numbers.next().unwrap() {
        let mut out = Vec::new();
        solution::waygrid_call(&mut numbers).write(&mut out);
        println!("\n@MARK@ {}", out.iter().map(i64::to_string).collect::<Vec<_>>().join(" "));
    }
}
)";

void fit_rust_driver(Project& project, const Signature& signature) {
  const bool is_leetcode = !signature.is_programmers_style();
  // LeetCode declares it, but a file that is also built at home has its own.
  constexpr std::array<std::string_view, 2> kStruct{"struct", "Solution"};
  const Tokens tokens = code_tokens(project.source());
  const auto own = std::search(tokens.begin(), tokens.end(), kStruct.begin(), kStruct.end());
  if (is_leetcode && own == tokens.end()) project.source() += "\npub struct Solution;";

  std::string snake_case;
  for (const char letter : signature.name) {
    if (letter >= 'A' && letter <= 'Z') snake_case += '_';
    snake_case += letter;
  }
  const Tokens arguments(signature.parameters.size(), "crate::Wire::read(numbers)");
  project.source() += fmt::format(
      "\npub fn waygrid_call(numbers: &mut crate::Numbers) -> impl crate::Wire {{ {}{}({}) }}\n",
      is_leetcode ? "Solution::" : "", lower_case(snake_case), fmt::join(arguments, ", "));
}

}  // namespace

constinit const Language rust_language{
    .name = "Rust",
    .endings = ".rs",
    .build = "rustc --edition 2021 -O {folder}/{entry}.rs -o {folder}/program",
    .driver = kRustDriver,
    .fit_driver = fit_rust_driver};

}  // namespace waygrid::detail
