# shellcheck shell=bash disable=SC2154
# Sets the tables, figures and methods of several reports in a two-column article. An error, a line
# or float that is too large, or a figure without its font fails the stage.
need texlive-latex-base texlive-latex-recommended poppler-utils

reports=$scratch/latex
mkdir -p "$reports"
cat >"$reports/sweep.yaml" <<'STUDY'
repeats: 2
worlds:
  - {class: small, generate: {size: 4x3, count: 5}, timeout: 30s, sweep: {rules.sight: [1, ~]}}
interference: {delay: 1.5, impact: 0.1, friendliness: [0.15, 0.5]}
agents: [greedy, {name: goap, sweep: {deliberation.fixed: [0s, 300ms, 3s]}}]
STUDY

# Names that are many, long, full of TeX's own signs, or in other scripts.
awkward_episodes() {
  local agent map repeat
  echo agent,class,map,delay,success,time,timeout,seed
  for agent in agent-{1..9} "$(printf 'W%.0s' {1..150})" 'Žluťoučký kůň ą ß λ' '计划者 Робот 🤖' \
    "[*]\\end{x} #\$%&~^_\`|<>--" 'a name of very many words that go on and on for more than a line'; do
    for map in {1..10}; do
      for repeat in 1 2; do
        echo "$agent,class_$((map % 2))_with_a_long_name_of_its_own,m$map,$repeat,$(((map + repeat + ${#agent}) % 3 > 0)),$map.5,60,1"
      done
    done
  done
}
awkward_episodes >"$reports/awkward.csv"

{
  scripts/replan report results/paper --out "$reports/paper"
  scripts/replan break-even "$reports/sweep.yaml" --agent goap@0ms --latencies 1s,10s --out "$reports/break-even"
  scripts/replan report "$reports/awkward.csv" --out "$reports/awkward"
  scripts/replan run "$reports/sweep.yaml" --out "$reports/sweep"
  scripts/replan bench domains/blocks --planners goap,goap-optimal --out "$reports/bench"
} >/dev/null

# typeset_report CLASS-OPTIONS, in a report's folder
typeset_report() {
  {
    printf '\\documentclass[twocolumn,%s]{article}\n' "$1"
    printf '\\usepackage{booktabs,graphicx}\n\\begin{document}\n'
    printf '{\\raggedright\\input{text/methods.tex}\\par}\n'
    printf '\\input{%s}\n' tables/*.tex
    printf '\\clearpage\\onecolumn\\noindent\\includegraphics[height=5cm,width=5cm,keepaspectratio]{%s}\n' figures/*.pdf
    printf '\\end{document}\n'
  } >article.tex
  if ! pdflatex -interaction=nonstopmode -halt-on-error article.tex >/dev/null ||
    grep -qE 'Overfull|Float too large|Missing character' article.log; then
    echo "$PWD with $1:" >&2
    grep -E -A2 '^!|Overfull|Float too large|Missing character' article.log >&2
    return 1
  fi
}

for report in paper break-even awkward sweep bench; do
  (
    cd "$reports/$report" || exit
    typeset_report a4paper
    typeset_report 12pt
    for figure in figures/*.pdf; do
      pdffonts "$figure" | grep -E 'LiberationSans .* yes +yes +yes' >/dev/null
    done
  )
done
