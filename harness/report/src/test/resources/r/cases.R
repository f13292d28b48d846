# Makes the awkward data sets in the folders beside this file, and R's results for each of them.
# Run it in this folder, with the multcomp package. It leaves reference/ alone.
suppressMessages(library(multcomp))
invisible(Sys.setlocale("LC_COLLATE", "C"))
set.seed(2013)

full <- function(agents, classes = "only", seeds = 1:2) {
  expand.grid(agent = agents, class = classes, delay = c(0.5, 3), impact = c(0.05, 0.2),
              friendliness = c(0, 0.3, 0.7), seed = seeds, stringsAsFactors = FALSE)
}

play <- function(d) {
  skill <- match(d$agent, unique(d$agent))
  odds <- 0.9 * sin(skill) + 2.5 * d$friendliness + 0.3 * d$delay * cos(skill) - 0.8
  d$success <- runif(nrow(d)) < plogis(odds)
  d$time <- round(rlnorm(nrow(d), 3 + 0.15 * cos(skill), 0.5), 3)
  d
}

unbalanced <- play(full(c("a", "b", "c", "d"), c("small", "large"), 1:6))
unbalanced <- unbalanced[runif(nrow(unbalanced)) < c(a = 0.95, b = 0.3, c = 0.6, d = 0.8)[unbalanced$agent], ]

# One agent always succeeds, one never does, and the rest all fail at friendliness 0.
separated <- play(full(c("always", "b", "c", "d", "never"), seeds = 1:4))
separated$success <- (separated$success & separated$friendliness > 0 | separated$agent == "always") &
  separated$agent != "never"

# Impact changes only with delay, as it does between named profiles.
aliased <- play(full(c("a", "b", "c"), seeds = 1:8))
aliased <- aliased[(aliased$delay == 0.5) == (aliased$impact == 0.05), ]

cases <- list(unbalanced = unbalanced, separated = separated, aliased = aliased,
              two = play(full(c("a", "b"))), twelve = play(full(letters[1:12], seeds = 1:3)))

analyse <- function(d) {
  x <- data.frame(success = d$success, lapply(d[c("agent", "delay", "impact", "friendliness")], factor))
  fit <- glm(success ~ agent + delay + impact + friendliness, binomial, x)
  # glht refuses a model with aliased coefficients; leaving them out changes nothing else.
  estimable <- if (anyNA(coef(fit))) update(fit, . ~ . - impact) else fit
  tukey <- summary(glht(estimable, mcp(agent = "Tukey")), test = adjusted(abseps = 5e-5, maxpts = 5e5))$test
  contrasts <- data.frame(pair = gsub(" ", "", names(tukey$tstat)), estimate = tukey$coefficients,
                          se = tukey$sigma, z = tukey$tstat, p = c(tukey$pvalues))
  dropped <- drop1(fit, test = "LRT")[-1, ]
  added <- add1(fit, ~ . + impact:friendliness, test = "LRT")[-1, ]
  effects <- data.frame(term = c(rownames(dropped), rownames(added)), df = c(dropped$Df, added$Df),
                        deviance = c(dropped$LRT, added$LRT), p = c(dropped[[5]], added[[5]]))
  hsd <- TukeyHSD(aov(log(time) ~ factor(agent), d[d$success, ]))[[1]]
  list("success-contrasts" = contrasts[contrasts$se < 100, ],
       "success-effects" = effects[effects$df > 0, ],
       "time-hsd" = data.frame(pair = rownames(hsd), difference = hsd[, 1], low = hsd[, 2], high = hsd[, 3], p = hsd[, 4]))
}

for (name in names(cases)) {
  d <- cases[[name]]
  d$time[!d$success] <- NA
  dir.create(name, showWarnings = FALSE)
  write.csv(d, file.path(name, "episodes.csv"), row.names = FALSE, quote = FALSE)
  parts <- c(if (length(unique(d$class)) > 1) split(d, d$class), list(all = d))
  results <- suppressWarnings(lapply(parts, analyse))
  for (file in names(results$all)) {
    rows <- do.call(rbind, lapply(names(parts), function(part) cbind(results[[part]][[file]], class = part)))
    numeric <- sapply(rows, is.numeric)
    rows[numeric] <- signif(rows[numeric], 8)
    write.csv(rows, file.path(name, paste0(file, ".csv")), row.names = FALSE, quote = FALSE)
  }
}
