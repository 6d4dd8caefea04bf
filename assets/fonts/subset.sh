#!/bin/sh
# Makes the four files of the typeface. Needs npm, and fonttools with brotli.
set -e
npm pack --silent @fontsource/nunito@5.3.1
tar xzf fontsource-nunito-5.3.1.tgz
for weight in 700 900; do
  for script in latin:20-7E,A0-FF,2010-2014,2018-201E,2022,2026,2039,203A,2212 cyrillic:400-45F,490,491,2116; do
    name=${script%:*}
    pyftsubset "package/files/nunito-$name-$weight-normal.woff2" --unicodes="${script#*:}" \
      --layout-features=kern --no-hinting --flavor=woff2 --output-file="nunito-$name-$weight.woff2"
  done
done
cp package/LICENSE Nunito.txt
rm -r package fontsource-nunito-5.3.1.tgz
