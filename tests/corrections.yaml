# Answers of a release that were wrong, and that we now give differently. Each item has:
#
#   requests     the names of the recorded requests; * stands for any text
#   differences  what the replay says of them; * stands for any text
#   reason       why the released answer was wrong

- requests:
    - "lamtech/homebrew: a weapon and its ammunition"
    - "lamtech/homebrew: figures as large as they may be"
  differences: ["/stats/classic/* is null"]
  reason: Homebrew with no price or Battle Value was counted as free, which gave an unarmed mech's figures.
