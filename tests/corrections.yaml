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
- requests: ["gurps-mecha/core-shell", "gurps-mecha/core-shell *", batch]
  differences:
    - "*/stats/parts/12/cost was 1000, is 0"
    - "*/stats/cost was 420541, is 419541"
    - "*/stats/cost_with_core was 469801, is 468801"
  reason: A shell is designed exactly as a battlesuit is, so its computerized controls are free.
- requests: ["gurps-mecha/revised-combiners: S53 *", "gurps-mecha/variant-combiners: S76 and every *"]
  differences:
    - '/findings lost {"code": "gurps-mecha/unmated-location"*'
    - '/findings lost {"code": "gurps-mecha/empty-location"*'
    - '/findings lost {"code": "gurps-mecha/mated-twice"*'
  reason: These pointed at a line that needed no mending. They now point at `mates`.
- requests: ["gurps-mecha/revised-combiners: S59 it does not use wheels and legs at once"]
  differences:
    - /valid was false, is true
    - '/findings lost {"code": "gurps-mecha/combined-motive-subassemblies"*'
  reason: The text gives a combination one formula for legs and one for wheels, and no mode to fold in.
- requests: ["gurps-mecha/battlesuits: S24 and is where its user is"]
  differences: ["/stats/modes/standard/space_capable was true, is false"]
  reason: A capsule life system in a pod was counted as keeping alive a pilot who is in the body.
